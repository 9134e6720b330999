def sum_game(num: str) -> bool:
    half = len(num) // 2
    balance = left_marks = right_marks = 0
    for index, char in enumerate(num):
        if char != "?":
            balance += int(char) if index < half else -int(char)
        elif index < half:
            left_marks += 1
        else:
            right_marks += 1
    spare_marks = left_marks - right_marks
    doubled_lean = 2 * balance + 9 * spare_marks
    return doubled_lean != 0
