"""How quick and light the game is on a real X server, beside a bare Xlib client."""

import os
import random
import re
import subprocess
import time
from contextlib import suppress
from pathlib import Path
from statistics import median

from bench.watcher import Watcher
from support.frames import Frames
from support.kiosk import Kiosk, centre, legal_moves
from support.programs import BUILD, CHECKERS, KIOSK, ROOT
from support.touchscreen import Touchscreen, stop

BARE = str(BUILD / "bare-client")
STARTS, NUDGES, TAPS, WAIT_SECONDS, DEMO_SECONDS = 30, 300, 40, 10, 65
PAUSE_REFRESHES = 8

# White's only move is a triple jump, whatever Red does first; Hard still searches it in full.
LONG_ANIMATION = "B:W28,K30,K31,K32:BK1,K2,K4,7,15,20"


def row(name, game, bare=""):
    print(f"{name:<44}{game:>16}{bare:>16}", flush=True)


def first_frame(screen, program, state):
    started = time.perf_counter()
    process = screen.spawn([program, "--inspect", "--state-dir", state], stdout=subprocess.PIPE)
    process.stdout.readline()
    seconds = time.perf_counter() - started
    stop(process)
    process.stdout.close()
    return seconds


def start_time(screen, program):
    times = [first_frame(screen, program, screen.folder) for _ in range(STARTS)]
    return f"{1000 * median(times):.1f}"


def drag_lag(screen, frames, start):
    """From sending each step of a drag until the client writes the last of its frame to X."""
    screen.down(0, start)
    screen.slide(0, (start[0], start[1] - 200))
    time.sleep(0.5)
    lags = []
    for step in range(NUDGES):
        frames.take()
        sent = time.monotonic()
        screen.move(0, (start[0] + 6 * abs(step % 100 - 50), start[1] - 210))
        time.sleep(0.008)
        while not (handed := frames.take("handed")):
            time.sleep(0.008)
        lags.append(1000 * (handed[-1] - sent))
    screen.move(0, start)
    screen.up(0)
    return f"{median(lags):.3f} / {max(lags):.1f}"


def drag_lags(screen):
    frames = Frames(screen)
    with Kiosk(screen, program=BARE, env=frames.env):
        bare = drag_lag(screen, frames, (900, 700))
    with Kiosk(screen, "--play", "hard", env=frames.env) as kiosk:
        return drag_lag(screen, frames, kiosk.at(11)), bare


def missed(runs):
    """Each run is the refreshes at which one animation's frames showed."""
    spanned = sum(int(run[-1] - run[0]) + 1 for run in runs)
    return f"{spanned - sum(len(set(run)) for run in runs)} of {spanned}"


def tap_lag(screen, points):
    """From a finger's landing on one point after another to the first change of pixels."""
    lags = []
    with Watcher(screen) as watcher:
        for tap in range(TAPS):
            time.sleep(0.45)
            watcher.forget()
            sent = time.perf_counter()
            screen.down(0, points[tap % len(points)])
            lags.append(1000 * (watcher.next_change(5) - sent))
            screen.up(0)
    return f"{median(lags):.2f} / {max(lags):.1f}"


def jump_frames(screen):
    """While the person's move and then the computer's triple jump are animated."""
    runs, frames = [], Frames(screen)
    for _ in range(3):
        with Kiosk(screen, "--play", "hard", "--fen", LONG_ANIMATION, env=frames.env) as kiosk:
            kiosk.tap(20)
            time.sleep(0.6)
            # A quicker tap is held back as a possible flicker, and that wait is no animation.
            screen.down(0, kiosk.at(24))
            time.sleep(0.15)
            frames.take()
            screen.up(0)
            time.sleep(4)
        runs += split_at_pauses(frames.take())
    return missed(runs)


def split_at_pauses(refreshes):
    """Before the computer moves nothing is meant to change."""
    runs = [[]]
    for refresh in refreshes:
        if runs[-1] and refresh - runs[-1][-1] > PAUSE_REFRESHES:
            runs.append([])
        runs[-1].append(refresh)
    return runs


def celebration_frames(screen):
    runs, frames = [], Frames(screen)
    for _ in range(3):
        with Kiosk(screen, "--play", "easy", "--fen", "B:W14:B1-9", env=frames.env) as kiosk:
            kiosk.tap(9, 18)
            kiosk.wait(dialog="result")
            frames.take()
            time.sleep(4)
        runs += split_at_pauses(frames.take())
    return missed(runs)


def picture_rows(screen):
    row("finger to frame at X, median / longest ms", *drag_lags(screen))
    row("refreshes missed in moves", jump_frames(screen))
    row("refreshes missed in the celebration", celebration_frames(screen))


def proportional_memory(process, part="Pss"):
    rollup = Path(f"/proc/{process.pid}/smaps_rollup").read_text()
    return f"{int(rollup.split(part + ':')[1].split()[0]) / 1024:.1f}"


def scheduled(process):
    """Seconds on a processor, and times woken, over all its threads."""
    threads = []
    for path in Path(f"/proc/{process.pid}/task").glob("*/schedstat"):
        with suppress(FileNotFoundError, ProcessLookupError):  # a job's thread may just have ended
            threads.append(path.read_text().split())
    return sum(int(thread[0]) for thread in threads) / 1e9, sum(int(thread[2])
                                                                for thread in threads)


def wake_ups(process):
    before = scheduled(process)[1]
    time.sleep(WAIT_SECONDS)
    return str(scheduled(process)[1] - before)


def play_hard(kiosk, rules="english"):
    chance = random.Random(1)
    for _ in range(12):
        kiosk.play(chance.choice(legal_moves(kiosk.wait(busy=False)["fen"], rules)))
    kiosk.wait(busy=False)
    time.sleep(3)  # it thinks ahead for a moment


def forget_program():
    """As at a table, it is then read from the disk. Just after it was linked, a kernel may hold it
    in large pieces, and map each of those whole."""
    with open(KIOSK, "rb") as program:
        os.fsync(program.fileno())
        os.posix_fadvise(program.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)


def hards_memory(screen, language):
    with Kiosk(screen, "--play", "hard", "--seed", 1, "--set", f"language={language}") as kiosk:
        play_hard(kiosk)
        return proportional_memory(kiosk.process)


def demonstration_load(screen):
    with Kiosk(screen) as kiosk:
        kiosk.wait(busy=True)
        processes = (kiosk.process, screen.server)
        before = [scheduled(process)[0] for process in processes]
        time.sleep(DEMO_SECONDS)
        return " + ".join(f"{100 * (scheduled(process)[0] - earlier) / DEMO_SECONDS:.2f}"
                          for process, earlier in zip(processes, before))


def while_master_thinks(screen):
    """Frames a second as the person's own move is shown, and the longest time from lifting the
    finger off Undo until the search has stopped."""
    gaps, stops = [], []
    for _ in range(10):
        with Kiosk(screen, "--play", "master", "--fen", "B:W21-31:B1-11", "--set",
                   "master_seconds=30") as kiosk, Watcher(screen) as watcher:
            kiosk.tap(11)
            time.sleep(0.6)
            screen.down(0, kiosk.at(15))
            time.sleep(0.1)  # a briefer touch waits, since it may be a flicker
            watcher.forget()
            screen.up(0)
            times = list(iter(lambda: watcher.next_change(0.1), None))
            gaps += [later - earlier for earlier, later in zip(times, times[1:])]
            screen.down(0, centre(kiosk.item("undo")["rect"]))
            time.sleep(0.1)
            lifted = time.perf_counter()
            screen.up(0)
            while is_thinking(kiosk.process):
                time.sleep(0.0002)
            stops.append(time.perf_counter() - lifted)
    return f"{len(gaps) / sum(gaps):.1f} / {1000 * max(gaps):.0f}", f"{1000 * max(stops):.1f}"


def while_analysing(screen, variant):
    """Frames a second as moves are shown while the lines come in, and the longest time from
    lifting the finger off Master's panel until the search has stopped."""
    gaps, stops = [], []
    with Kiosk(screen, "--variant", variant) as kiosk, Watcher(screen) as watcher:
        kiosk.press("coach", "study")
        for _ in range(10):
            kiosk.wait_for_text("master", "depth")
            time.sleep(0.7)
            screen.down(0, centre(kiosk.item("next")["rect"]))
            time.sleep(0.2)
            watcher.forget()
            screen.up(0)
            times = list(iter(lambda: watcher.next_change(0.1), None))
            # A step takes 220 ms, and after it only the lines change.
            gaps += [later - earlier for earlier, later in zip(times, times[1:])
                     if later - times[0] < 0.22]
            time.sleep(0.7)
            screen.down(0, centre(kiosk.item("master")["rect"]))
            time.sleep(0.1)
            lifted = time.perf_counter()
            screen.up(0)
            while is_thinking(kiosk.process):
                time.sleep(0.0002)
            stops.append(time.perf_counter() - lifted)
            time.sleep(0.7)
            kiosk.press("master")
    return f"{len(gaps) / sum(gaps):.1f} / {1000 * max(gaps):.0f}", f"{1000 * max(stops):.1f}"


def is_thinking(process):
    return any(path.read_text().split(") ")[1][0] == "R"
               for path in Path(f"/proc/{process.pid}/task").glob("*/stat")
               if path.parent.name != str(process.pid))


def masters_memory(screen):
    """At its most, which is while it solves three kings against two."""
    with Kiosk(screen, "--play", "master", "--fen", "B:WK14,K18,K19:BK1,K32", "--set",
               "master_seconds=6") as kiosk:
        kiosk.play([1, 5])
        kiosk.wait(lambda state: state["fen"][0] == "B", busy=False)
        return proportional_memory(kiosk.process, "Pss_Anon")


def mediums_move(played, fen):
    asked = ("set-param name=level value=medium\nset-param name=seed value=2\n"
             f'pos moves="{" ".join(played)}"\ngo think\n')
    said = subprocess.run([CHECKERS, "hub"], input=asked, capture_output=True, text=True).stdout
    played.append(said.split("done move=")[1].split()[0])
    ends = [int(square) for square in re.split("[-x]", played[-1])[:2]]
    return next(path for path in legal_moves(fen) if [path[0], path[-1]] == ends)


def speech_lag(screen):
    """From a finger's landing on a square to the first sound of its name that ALSA is given."""
    pipe, config = screen.folder / "speaker", screen.folder / "asoundrc"
    os.mkfifo(pipe)
    config.write_text(f'pcm.default {{ type file file "{pipe}" format raw slave.pcm.type null }}')
    lags = []
    with Kiosk(screen, "--speak", "--play", "two",
               env={"ALSA_CONFIG_PATH": str(config)}) as kiosk, open(pipe, "rb", 0) as speaker:
        for square in range(1, 33):
            quiet_since = time.perf_counter()
            while time.perf_counter() - quiet_since < 0.6:
                if any(speaker.read(65536)):
                    quiet_since = time.perf_counter()
            sent = time.perf_counter()
            screen.tap(kiosk.at(square))
            while not any(speaker.read(65536)):
                pass
            lags.append(1000 * (time.perf_counter() - sent))
        kiosk.process.kill()
    return f"{median(lags):.0f} / {max(lags):.0f}"


def main():
    forget_program()
    print()
    row("At 1920x1080", "game", "bare client")
    with Touchscreen(1920, 1080) as screen:
        row("start to first frame, median ms", start_time(screen, KIOSK), start_time(screen, BARE))
        with Kiosk(screen, program=BARE) as bare:
            baseline = (tap_lag(screen, [(900, 700)]), proportional_memory(bare.process),
                        wake_ups(bare.process))
        with Kiosk(screen, "--play", "two") as kiosk:
            row("tap to pixels, median / longest ms",
                tap_lag(screen, [kiosk.at(square) for square in (9, 10, 11)]), baseline[0])
        with Kiosk(screen, "--play", "hard", "--seed", 1) as kiosk:
            play_hard(kiosk)
            row("memory playing Hard, PSS MiB", proportional_memory(kiosk.process), baseline[1])
            row(f"wake-ups in {WAIT_SECONDS} s of waiting", wake_ups(kiosk.process), baseline[2])
        for language in sorted(path.stem for path in (ROOT / "data/po").glob("*.po")):
            row(f"memory playing Hard in {language}", hards_memory(screen, language))
        with Kiosk(screen, "--play", "adaptive", "--seed", 1) as kiosk:
            play_hard(kiosk)
            row("memory playing the adaptive opponent", proportional_memory(kiosk.process))
        picture_rows(screen)
        frames, stop_time = while_master_thinks(screen)
        row("animation while Master thinks", frames)
        row("Undo until all is at rest, longest ms", stop_time)
        for variant in "english", "international":
            frames, stop_time = while_analysing(screen, variant)
            row(f"animation during analysis, {variant}", frames)
            row("closing it stops Master, longest ms", stop_time)
        row("memory playing Master, files aside, MiB", masters_memory(screen))
        row("finger to speech, median / longest ms", speech_lag(screen))
        row("demonstration, % of a core: game + X", demonstration_load(screen))
    row("At 3840x2160", "game", "bare client")
    with Touchscreen(3840, 2160) as screen:
        picture_rows(screen)


if __name__ == "__main__":
    main()
