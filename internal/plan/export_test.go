package plan

// WalkBits lets tests make the walker seek again after every few moves.
var WalkBits = &walkBits
