def sum_game(num: str) -> bool:
    # A mark counts as 4.5. Every value is doubled, to avoid fractions.
    left = right = 0
    middle = len(num) // 2
    for index, char in enumerate(num):
        value = 9 if char == "?" else 2 * int(char)
        if index < middle:
            left += value
        else:
            right += value
    return left != right
