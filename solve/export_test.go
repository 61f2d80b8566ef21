package solve

// CountWindow lets tests cross many windows with few disks.
var CountWindow = &countWindow
