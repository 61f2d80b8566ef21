package judge

import (
	"cmp"
	"context"
	"errors"
	"math/big"

	"github.com/hanoi/hanoi"
	"github.com/hanoi/hanoi/notation"
)

// A replay plays a list on a board, up to its first illegal move.
type replay struct {
	Judge
	course *course
	trail  trail
	board  *hanoi.Board

	legal      int64
	misplaced  int // disks that are not on their goal peg
	passedGoal bool
	kept       []hanoi.Move

	refused hanoi.Move
	refusal error // the board's
	err     error
}

func (j Judge) begin(ctx context.Context) (*replay, error) {
	course, err := j.survey(ctx)
	if err != nil {
		return nil, err
	}
	return j.replay(course), nil
}

func (j Judge) replay(course *course) *replay {
	r := &replay{Judge: j, course: course, trail: trail{course: course, base: j.Puzzle.Start}}
	r.board, _ = hanoi.NewBoard(j.Puzzle.Rules, j.Puzzle.Start) // the survey checked the puzzle
	for i, peg := range j.Puzzle.Start {
		if peg != j.Puzzle.Goal[i] {
			r.misplaced++
		}
	}
	return r
}

// play returns how many of the moves it played, and fills in their disks.
// Once that is fewer than all, the replay is over.
func (r *replay) play(moves []hanoi.Move) int {
	if r.err = r.course.ctx.Err(); r.err != nil {
		return 0
	}
	played := moves[:r.board.PlayAll(moves)]
	r.watchGoal(played)
	r.legal += int64(len(played))
	r.kept = append(r.kept, played[:max(0, min(len(played), r.KeepMoves-len(r.kept)))]...)
	if r.err = r.trail.extend(played, r.board); r.err != nil {
		return 0
	}
	if len(played) < len(moves) {
		r.refused = moves[len(played)]
		r.refusal = r.board.Play(r.refused)
		r.passedGoal = r.passedGoal || r.misplaced == 0
	}
	return len(played)
}

func (r *replay) watchGoal(played []hanoi.Move) {
	goal, misplaced := r.Puzzle.Goal, r.misplaced
	for _, move := range played {
		if misplaced == 0 {
			r.passedGoal = true
		}
		home := goal[move.Disk-1]
		misplaced += count(home == move.From) - count(home == move.To)
	}
	r.misplaced = misplaced
}

func count(b bool) int {
	if b {
		return 1
	}
	return 0
}

func (r *replay) verdict(labels notation.Labels) (Verdict, error) {
	if r.err != nil {
		return Verdict{}, r.err
	}
	if labels == nil {
		labels = notation.Format{}.Labels(r.Puzzle.Rules.Pegs())
	}
	v := Verdict{
		Outcome: Unfinished, Legal: r.legal, Shortest: new(big.Int).Set(r.course.shortest), Proven: r.course.proven,
		Position: r.board.Position(), Labels: labels, Moves: r.kept,
	}
	end, err := r.course.locate(v.Position, r.legal)
	if err == nil {
		err = r.trail.settle(end)
	}
	if err != nil {
		return Verdict{}, err
	}
	v.Remaining, v.FirstWasted = end.remaining, r.trail.firstWasted
	switch {
	case r.refusal != nil:
		v.Outcome, v.Fault = Illegal, r.fault(labels)
	case r.misplaced > 0:
	case end.onCourse: // which includes beating the conjecture
		v.Outcome, v.Score, v.Shortest = Optimal, 1, big.NewInt(r.legal)
	default:
		v.Outcome, v.Score = Solved, float64(v.Shortest.Int64())/float64(r.legal)
	}
	v.flag(WrongPeg, r.misplaced > 0 && r.Puzzle.Goal.IsTower() && v.Position.IsTower() && !v.Position.Equal(r.Puzzle.Start))
	v.flag(PassedGoal, r.passedGoal)
	v.flag(DistanceUnknown, end.unknown || r.trail.lost)
	return v, nil
}

func (r *replay) fault(labels notation.Labels) *Fault {
	reason, _ := errors.AsType[hanoi.Violation](r.refusal)
	f := &Fault{Number: r.legal + 1, Reason: reason, Message: labels.Explain(r.board, r.refused, r.refusal)}
	if reason != hanoi.UnknownPeg {
		f.Move = &hanoi.Move{Disk: cmp.Or(r.refused.Disk, r.board.Top(r.refused.From)), From: r.refused.From, To: r.refused.To}
	}
	return f
}
