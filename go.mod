module github.com/hanoi/hanoi

go 1.26.0
