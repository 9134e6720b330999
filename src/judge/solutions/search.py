from functools import cache


def sum_game(num: str) -> bool:
    """Tries each move until it finds one that wins. This is correct, but too slow
    for long tallies: m marks give O(m^3) positions, and recursion m calls deep."""

    @cache
    def first_wins(left: int, right: int, balance: int, first_to_move: bool) -> bool:
        if left == right == 0:
            return balance != 0
        for digit in range(10):
            for after in (left - 1, right, balance + digit), (left, right - 1, balance - digit):
                if min(after[:2]) >= 0 and first_wins(*after, not first_to_move) == first_to_move:
                    return first_to_move
        return not first_to_move

    def total(half: str) -> int:
        return sum(int(char) for char in half if char != "?")

    left, right = num[: len(num) // 2], num[len(num) // 2 :]
    return first_wins(left.count("?"), right.count("?"), total(left) - total(right), True)
