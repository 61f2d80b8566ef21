package solve

// WindowWords lets tests cross many windows with few disks.
var WindowWords = &windowWords
