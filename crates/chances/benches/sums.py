"""The yardstick for `numpy.rs`: every ending's totals as one product of matrices."""
import sys
import time

import numpy as np

CHUNK = 2048


def read(rows: int, columns: int, kind: type) -> np.ndarray:
    size = rows * columns * np.dtype(kind).itemsize
    return np.frombuffer(sys.stdin.buffer.read(size), kind).reshape(rows, columns)


def winners(sides: np.ndarray, teams: int) -> np.ndarray:
    """For each ending and match, the winning team. Neighbours meet, round by round."""
    left, rounds, at = np.broadcast_to(np.arange(teams), (len(sides), teams)), [], 0
    while left.shape[1] > 1:
        count = left.shape[1] // 2
        left = np.where(sides[:, at:at + count], left[:, 1::2], left[:, 0::2])
        rounds.append(left)
        at += count
    return np.hstack(rounds)


def shares(points: np.ndarray, picks: np.ndarray, worths: np.ndarray, sides: np.ndarray) -> np.ndarray:
    teams = len(worths) + 1
    depth = np.repeat(np.arange(teams.bit_length() - 1), teams >> np.arange(1, teams.bit_length()))
    gains = np.zeros(((depth[-1] + 1) * teams, len(points)), np.float32)
    gains[depth * teams + picks, np.arange(len(points))[:, None]] = worths
    first = np.zeros(len(points))
    for start in range(0, len(sides), CHUNK):
        won = depth * teams + winners(sides[start:start + CHUNK], teams)
        results = np.zeros((len(won), len(gains)), np.float32)
        np.put_along_axis(results, won, 1, axis=1)
        totals = results @ gains
        totals += points
        ending, leader = np.divmod(np.flatnonzero(totals == totals.max(axis=1, keepdims=True)), len(points))
        first += np.bincount(leader, 1 / np.bincount(ending)[ending], len(points))
    return first / len(sides)


players, matches, endings, turns = map(int, sys.argv[1:])
given = (read(1, players, np.int32)[0].astype(np.float32), read(players, matches, np.int32),
         read(1, matches, np.int32)[0], read(endings, matches, np.bool_))
times = []
for _ in range(turns):
    began = time.perf_counter()
    found = shares(*given)
    times.append(time.perf_counter() - began)
print(np.median(times), *found)
