package query

import (
	"context"
	"errors"
	"strings"

	"github.com/hanoi/hanoi"
	"github.com/hanoi/hanoi/internal/fault"
	"github.com/hanoi/hanoi/judge"
)

const mostReviewed = 200_000 // moves; their record travels in every later request

// review judges a pasted answer, and makes a replay of its legal moves.
func (s *Service) review(ctx context.Context, r *Request) (Reply, error) {
	g, err := s.game(ctx, r)
	if err != nil {
		return nil, err
	}
	j := judge.Judge{Puzzle: g.Puzzle, Solver: &s.Solver, KeepMoves: mostReviewed}
	if r.Setup.Labels != "" {
		j.Labels = g.Labels
	}
	var verdict judge.Verdict
	answer, _ := r.Arg("answer")
	if strict, _ := r.Arg("strict"); strict != "" {
		verdict, err = j.Verify(ctx, strings.NewReader(answer))
	} else {
		verdict, err = j.Grade(ctx, answer, judge.Last)
	}
	switch {
	case errors.Is(err, hanoi.ErrNoSolution):
		return nil, fault.Invalid("%v", err)
	case err != nil:
		return nil, err
	case verdict.Legal > mostReviewed:
		return nil, fault.Limit("too many moves to step through: the limit is 200,000; use hanoi verify")
	}
	moves := verdict.Moves
	review := members{"outcome": verdict.Outcome, "legal": verdict.Legal, "wasted": verdict.FirstWasted, "flags": verdict.Flags, "labels": verdict.Labels}
	if f := verdict.Fault; f != nil {
		review["fault"] = members{"move": f.Number, "line": f.Line, "reason": f.Reason, "message": f.Message}
		if f.Move != nil {
			moves = append(moves, *f.Move)
		}
	}
	review["refusal"] = refused(g.Replay(moves))
	review["moves"] = g.Record()
	return review, nil
}
