package stream

import "cmp"

// sheets are memory for text that is sent once. After a splice they need fresh
// pages, which take the system as long to clear as they take us to fill. So
// there are two, and another core renews one while the other is written on.
type sheets struct {
	out            *sink
	current, spare []byte
	renewed        chan error // gets one result for each turn
}

// newSheets makes sheets of the best size for the sink, within bounds.
func newSheets(out *sink, size func(wanted int) int) *sheets {
	if out.direct == nil || !out.direct.splices() {
		return &sheets{out: out, current: out.memory(size(batchSize))}
	}
	room := size(hugePage)
	s := &sheets{out, out.memory(room), out.memory(room), make(chan error, 1)}
	s.renewed <- nil
	return s
}

// turn sends what is queued, and begins an empty sheet.
func (s *sheets) turn() {
	if s.renewed == nil {
		s.current = s.out.renew(s.current)
		return
	}
	s.out.flush()
	s.wait()
	s.current, s.spare = s.spare[:0], s.current[:cap(s.current)]
	go func(used []byte) {
		err := s.out.direct.renew(used)
		for page := 0; page < len(used) && err == nil; page += 4096 {
			used[page] = 0
		}
		s.renewed <- err
	}(s.spare)
}

// wait must also come before the sink is closed.
func (s *sheets) wait() {
	if s.renewed != nil {
		s.out.err = cmp.Or(s.out.err, <-s.renewed)
	}
}
