"""What the search found, for the author of a library."""

from collections.abc import Mapping, Sequence
from typing import Any

from .._table_file import Entry, get_name

CACHES = "cold", "warm"


def _has_gain(entry: Entry) -> bool:
    return bool(entry["config"] != entry["library"])


def describe_gain(entry: Entry) -> str:
    if not _has_gain(entry):
        return f"the library's config stays, at {entry['cold_us']['library']:.1f} us"
    parts = []
    for cache in CACHES:
        before, after = (entry[f"{cache}_us"][whose] for whose in ("library", "config"))
        parts.append(f"{before / after:.2f}x {cache} ({before:.1f} -> {after:.1f} us)")
    return ", ".join(parts)


def _describe_change(entry: Entry) -> str:
    old, new = entry["library"], entry["config"]
    # A list needs the whole config, and a launch only what changes.
    keys = [key for key in new if entry["autotuned"] or new[key] != old.get(key)]
    were = ", ".join(f"{key}={old.get(key)!r}" for key in new if new[key] != old.get(key))
    verb = "add the config" if entry["autotuned"] else "launch with"
    return f"{verb} {', '.join(f'{key}={new[key]!r}' for key in keys)} (was {were})"


def _add_up_us(tuned: Sequence[tuple[Entry, int]], cache: str, whose: str) -> float:
    return float(sum(count * entry[f"{cache}_us"][whose] for entry, count in tuned))


def summarize_run(tuned: Sequence[tuple[Entry, int]], left: Sequence[Mapping[str, Any]]) -> str:
    """Takes the entries with how often the script launched each, and the launches with none."""

    def get_saving_us(each: tuple[Entry, int]) -> float:
        return _add_up_us([each], "warm", "library") - _add_up_us([each], "warm", "config")

    lines, faster = [], [each for each in tuned if _has_gain(each[0])]
    for entry, count in sorted(faster, key=get_saving_us, reverse=True):
        launches = f"{count} launch{'es' * (count != 1)}"
        lines.append(f"{get_name(entry)}: {describe_gain(entry)}, {launches}")
        lines.append(f"  {entry['place']}: {_describe_change(entry)}")
    for launch in left:
        reason = launch.get("obstacle", "the search stopped before it; run again to go on")
        lines.append(f"{get_name(launch)}: not tuned\n  {launch['place']}: {reason}")
    lines.append(f"{len(faster)} of {len(tuned)} tuned launches are faster.")
    for cache in CACHES if tuned else ():
        before, after = (_add_up_us(tuned, cache, whose) for whose in ("library", "config"))
        lines.append(
            f"Over the whole run, from a {cache} cache, the tuned launches are "
            f"{before / after:.2f}x as fast: {before / 1e3:.3f} -> {after / 1e3:.3f} ms."
        )
    return "\n".join(lines)
