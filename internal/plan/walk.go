package plan

import (
	"math/big"
	"slices"
)

// walkBits bounds the parts that a walker keeps on its stack, so that their
// lengths fit a machine word and the stack stays shallow at any number of
// disks. Between two such parts it seeks again. Tests make it tiny.
var walkBits = 62

// A walker cuts a range of steps into whole parts, in order.
type walker struct {
	plan      *Plan
	step, end *big.Int // what is left once the stack is empty
	stack     []Part   // the next part last
	skip      uint64   // moves on the stack before the range
	left      uint64   // moves on the stack within the range
}

func (p *Plan) walk(from, to *big.Int) walker {
	return walker{plan: p, step: new(big.Int).Set(from), end: to}
}

// next returns the next part, of at most longest moves, and its length.
// After the last, the length is 0.
func (w *walker) next(longest uint64) (Part, uint64) {
	for w.left > 0 || w.refill() {
		part := w.stack[len(w.stack)-1]
		w.stack = w.stack[:len(w.stack)-1]
		switch length := w.plan.length(part).Uint64(); {
		case length <= w.skip:
			w.skip -= length
		case w.skip == 0 && length <= min(longest, w.left):
			w.left -= length
			return part, length
		default:
			w.stack = w.plan.push(w.stack, part)
		}
	}
	return Part{}, 0
}

func (w *walker) refill() bool {
	if w.step.Cmp(w.end) >= 0 {
		return false
	}
	offset := new(big.Int).Set(w.step)
	part := w.plan.descend(offset, walkBits, nil)
	w.stack, w.skip = append(w.stack[:0], part), offset.Uint64()
	w.left = w.plan.length(part).Uint64() - w.skip
	if rest := offset.Sub(w.end, w.step); rest.IsUint64() {
		w.left = min(w.left, rest.Uint64())
	}
	w.step.Add(w.step, offset.SetUint64(w.left))
	return true
}

// push puts a part's children on a stack, the first on top.
func (p *Plan) push(stack []Part, part Part) []Part {
	height := len(stack)
	stack = p.expand(stack, part)
	slices.Reverse(stack[height:])
	return stack
}
