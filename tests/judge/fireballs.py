"""A solution of the fireballs for `shmoble judge` to try. An argument names its mistake."""
import sys

mistake = sys.argv[1:]
size, count, steps, *numbers = map(int, sys.stdin.read().split())
balls = [(numbers[i] - 1, numbers[i + 1] - 1, *numbers[i + 2:i + 5]) for i in range(0, 5 * count, 5)]
ROWS = (-1, -1, 0, 1, 1, 1, 0, -1)


def wrap(x):
    if mistake == ["plus-n"]:
        return range(size)[x + size if x < 0 else x - size if x >= size else x]
    return x % size


def move_in_place():
    grid = [[[] for _ in range(size)] for _ in range(size)]
    for ball in balls:
        grid[ball[0]][ball[1]].append(ball[2:])
    for row, column in ((row, column) for row in range(size) for column in range(size)):
        here, grid[row][column] = grid[row][column], []
        for ball in here:
            to = row + ROWS[ball[2]] * ball[1], column + ROWS[(ball[2] + 2) % 8] * ball[1]
            grid[to[0] % size][to[1] % size].append(ball)
    return {(row, column): grid[row][column]
            for row in range(size) for column in range(size) if grid[row][column]}


for _ in range(steps):
    squares = {}
    for row, column, mass, speed, direction in balls:
        at = wrap(row + ROWS[direction] * speed), wrap(column + ROWS[(direction + 2) % 8] * speed)
        squares.setdefault(at, []).append((mass, speed, direction))
    if mistake == ["in-place"]:
        squares = move_in_place()
    balls = []
    for at, crowd in squares.items():
        if len(crowd) == 1:
            balls.append(at + crowd[0])
            continue
        masses, speeds, directions = zip(*crowd)
        kinds = set(directions) if mistake == ["same-direction"] else {d % 2 for d in directions}
        speed = round(sum(speeds) / len(crowd)) if mistake == ["rounds"] else sum(speeds) // len(crowd)
        if sum(masses) >= 5:
            balls += [at + (sum(masses) // 5, speed, d) for d in range(len(kinds) > 1, 8, 2)]
print(sum(ball[2] for ball in balls))
