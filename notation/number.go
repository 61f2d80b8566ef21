package notation

import (
	"encoding/hex"
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/hanoi/hanoi/internal/fault"
)

const (
	mostBits  = 2_000_000
	mostTerms = 8
)

// ParseNumber reads a step or a count: decimal (010 is ten), 0b1001, 0xff,
// 1_000_000 or 1,000,000, 1e9, or a sum of those and their powers, such as 2^64-1.
// It is never negative, and has at most 2,000,000 bits.
func ParseNumber(text string) (*big.Int, error) {
	text = strings.TrimSpace(text)
	if small, err := strconv.ParseUint(text, 10, 64); err == nil {
		return new(big.Int).SetUint64(small), nil
	}
	sum, rest := new(big.Int), strings.ReplaceAll(text, "**", "^")
	for terms := 1; ; terms++ {
		rest = strings.TrimSpace(rest)
		negative := strings.HasPrefix(rest, "-")
		if negative || strings.HasPrefix(rest, "+") {
			rest = rest[1:]
		}
		end := termEnd(rest)
		term, tooLarge := parseTerm(rest[:end])
		switch {
		case tooLarge:
			return nil, errNumberLimit(text)
		case term == nil || terms > mostTerms:
			return nil, fault.Invalid("%s is not a whole number; write it like 1000, 1_000, 1e3, 0xff, 0b101 or 2^64-1", fault.Quote(text))
		case negative:
			term.Neg(term)
		}
		if sum, rest = term.Add(term, sum), rest[end:]; rest == "" {
			break
		}
	}
	switch {
	case sum.Sign() < 0:
		return nil, fault.Invalid("%s is negative; give 0 or more", fault.Quote(text))
	case sum.BitLen() > mostBits:
		return nil, errNumberLimit(text)
	}
	return sum, nil
}

func errNumberLimit(text string) error {
	return fault.Limit("%s is too large: the limit for a number is 2,000,000 bits", fault.Quote(text))
}

// termEnd finds the next sign that is not an exponent's, as it is in 1e+9.
func termEnd(text string) int {
	for end := 0; ; end++ {
		i := strings.IndexAny(text[end:], "+-")
		if i < 0 {
			return len(text)
		}
		if end += i; end == 0 || text[end-1]|0x20 != 'e' || strings.ContainsAny(text[:end], "xX") {
			return end
		}
	}
}

// parseTerm, like parseLiteral, returns nil for what is not a number.
func parseTerm(text string) (n *big.Int, tooLarge bool) {
	baseText, exponentText, isPower := strings.Cut(text, "^")
	base, tooLarge := parseLiteral(baseText)
	if !isPower || base == nil {
		return base, tooLarge
	}
	exponent, tooLarge := parseLiteral(exponentText)
	if exponent == nil {
		return nil, tooLarge
	}
	return power(base, exponent)
}

func power(base, exponent *big.Int) (n *big.Int, tooLarge bool) {
	if base.BitLen() <= 1 {
		return base.Exp(base, big.NewInt(int64(exponent.Sign())), nil), false
	}
	mantissa := new(big.Float).SetInt(base)
	shift := mantissa.MantExp(mantissa)
	fraction, _ := mantissa.Float64()
	if times, _ := exponent.Float64(); times*(float64(shift)+math.Log2(fraction)) > mostBits+1 {
		return nil, true
	}
	// Powers of two are shifts.
	twos := base.TrailingZeroBits()
	return base.Lsh(base.Exp(base.Rsh(base, twos), exponent, nil), twos*uint(exponent.Uint64())), false
}

func parseLiteral(text string) (n *big.Int, tooLarge bool) {
	text = strings.ReplaceAll(strings.TrimSpace(text), "_", "")
	if groups := strings.Split(text, ","); len(groups) > 1 && len(groups[0]) <= 3 && groups[0] > "0" &&
		!slices.ContainsFunc(groups[1:], func(group string) bool { return len(group) != 3 }) {
		text = strings.Join(groups, "")
	}
	if len(text) < 3 || text[0] != '0' || text[1]|0x20 != 'x' && text[1]|0x20 != 'b' {
		return parseScientific(text)
	}
	digits := strings.TrimLeft(text[2:], "0")
	if len(digits) > mostBits+1 {
		return nil, true
	}
	if text[1]|0x20 == 'b' {
		n, _ = new(big.Int).SetString("0"+digits, 2)
	} else if bytes, err := hex.DecodeString("0"[:len(digits)%2] + digits); err == nil {
		n = new(big.Int).SetBytes(bytes)
	}
	return n, false
}

// parseScientific reads 12, 12.0 and 1.2e1.
func parseScientific(text string) (n *big.Int, tooLarge bool) {
	mantissa, exponentText, hasExponent := strings.Cut(strings.ToLower(text), "e")
	whole, fraction, _ := strings.Cut(mantissa, ".")
	exponent := new(big.Int)
	if hasExponent {
		digits := strings.TrimPrefix(exponentText, "+")
		if !isDigits(digits) {
			return nil, false
		}
		tens, err := strconv.ParseInt(digits, 10, 64)
		if err != nil {
			return nil, true
		}
		exponent.SetInt64(tens)
	} else if len(fraction) == 3 {
		return nil, false // 1.000 is a thousand in much of the world
	}
	fraction = strings.TrimRight(fraction, "0")
	if exponent.Sub(exponent, big.NewInt(int64(len(fraction)))); !isDigits(whole) || !isDigits(whole+fraction) || exponent.Sign() < 0 {
		return nil, false
	}
	digits := strings.TrimLeft(whole+fraction, "0")
	if float64(len(digits)-1)*math.Log2(10) > mostBits {
		return nil, true
	}
	scale, tooLarge := power(big.NewInt(10), exponent)
	if tooLarge {
		return nil, true
	}
	return scale.Mul(scale, parseDecimal(digits)), false
}

func isDigits(text string) bool {
	return text != "" && strings.Trim(text, "0123456789") == ""
}

// parseDecimal joins short pieces pairwise, since big.Int's own SetString takes
// time quadratic in the digits.
func parseDecimal(digits string) *big.Int {
	const piece = 2048
	var pieces []*big.Int // the least significant first
	for end := len(digits); end > 0 || pieces == nil; end -= piece {
		n, _ := new(big.Int).SetString("0"+digits[max(end-piece, 0):end], 10)
		pieces = append(pieces, n)
	}
	for scale := big.NewInt(10); len(pieces) > 1; pieces = pieces[:(len(pieces)+1)/2] {
		if scale.BitLen() < piece {
			scale.Exp(scale, big.NewInt(piece), nil)
		} else {
			scale.Mul(scale, scale)
		}
		for i := 0; i < len(pieces); i += 2 {
			if pieces[i/2] = pieces[i]; i+1 < len(pieces) {
				pieces[i].Add(pieces[i], pieces[i+1].Mul(pieces[i+1], scale))
			}
		}
	}
	return pieces[0]
}
