from functools import cache


def sum_game(num: str) -> bool:
    """Tries each move until one wins. This is correct, but too slow for
    long tallies: m marks give O(m^3) positions."""

    @cache
    def first_wins(left: int, right: int, balance: int, first_moves: bool) -> bool:
        if left == right == 0:
            return balance != 0
        moves = []
        if left > 0:
            moves += [(left - 1, right, balance + digit) for digit in range(10)]
        if right > 0:
            moves += [(left, right - 1, balance - digit) for digit in range(10)]
        results = (first_wins(*after, not first_moves) for after in moves)
        return any(results) if first_moves else all(results)

    def total(half: str) -> int:
        return sum(int(char) for char in half if char != "?")

    left, right = num[: len(num) // 2], num[len(num) // 2 :]
    balance = total(left) - total(right)
    return first_wins(left.count("?"), right.count("?"), balance, True)
