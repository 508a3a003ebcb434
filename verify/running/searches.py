"""The second stage of a claim's check: searches its cases for a witness, chunk by chunk."""

from collections import deque
from collections.abc import Iterator
from dataclasses import replace

from verify.running.budget import equal_share
from verify.running.cases import Search, TracedCase
from verify.running.conclusions import concluding, record_conclusion
from verify.running.context import ClaimContext
from verify.running.plan import Plan, Review, known_points
from verify.running.tasks import Done, Task
from verify.search.searcher import Chunk, Searcher
from verify.search.tally import Tally


def search(context: ClaimContext, cases: list[TracedCase]) -> None:
    """Adds up the chunks in their planned order, until a witness ends the search.

    A case without a witness is concluded while the next is searched, so that the budget sees what that costs.
    """
    by_index = {case.index: case for case in cases}
    sent: deque[Chunk] = deque()  # whose results are still to come
    searched: deque[TracedCase] = deque()  # and not yet concluded

    planned = _chunks(context, cases)
    is_planned_out = False

    def tasks() -> Iterator[Task | Done]:
        """Yields the tasks up to the next review, for which all of them have to be done."""
        nonlocal is_planned_out
        for case, chunk in planned:
            if isinstance(chunk, Review):
                return
            if chunk:
                sent.append(chunk)
                yield case.task(Searcher.search, chunk)
            else:
                yield Done(case.index)
            while searched:
                yield concluding(context, searched.popleft())
        is_planned_out = True

    while not is_planned_out:
        for index, found in context.run.workers.run(tasks()):
            case = by_index[index]
            if isinstance(found, Tally):
                _add_chunk(context, case, sent.popleft(), found)
            elif found:
                record_conclusion(case, found)
            elif case.is_reached:
                case.search.is_finished = True
                case.save_search()
                if not case.search.tally.witnesses:
                    searched.append(case)
            if case.ends_the_search:
                return


def _add_chunk(context: ClaimContext, case: TracedCase, chunk: Chunk, tally: Tally) -> None:
    workers = context.run.workers
    if workers.is_remote and tally.witnesses:
        tally = case.confirmed(tally) or workers.run_here(case.task(Searcher.search, chunk))
    case.search.tally.add(tally)
    case.search.chunks += 1
    case.save_search()
    case.show_progress(tally.effort.total())


def _chunks(context: ClaimContext, cases: list[TracedCase]) -> Iterator[tuple[TracedCase, Chunk | Review | None]]:
    """Yields the chunks that each case still needs, and then None to mark their end."""
    clock = context.run.clock
    sampled = max(1, sum(not case.part.is_finite for case in cases))
    for position, case in enumerate(cases):
        now, end = clock.now(), context.share.end_of_search()
        if case.search.chunks:
            case.show_progress(case.search.tally.effort.total())
        is_finished = case.search.is_finished or (case.search.chunks and case.ends_the_search)
        is_owed = context.is_owed_a_case and position == 0
        if not is_finished and (now < end or is_owed):
            until = equal_share(now, end, len(cases) - position)
            for chunk in _still_to_do(_plan(context, case, position, sampled), case.search):
                if (isinstance(chunk, Review) or chunk.first) and clock.now() > until:
                    break
                if isinstance(chunk, Chunk):
                    chunk = replace(chunk, stops_early=not context.claim.worst_case, deadline=clock.deadline(until))
                yield case, chunk
        yield case, None


def _still_to_do(plan: Plan, search: Search) -> Iterator[Chunk | Review]:
    """Yields what the journal does not hold yet. The search keeps each review, so that a resumed plan is the same."""
    to_skip, reviews = search.chunks, search.tally.reviews
    for step in plan.chunks(reviews):
        if isinstance(step, Review):
            if step.number == len(reviews):
                yield step
                reviews.append(dict(search.tally.depths))
        elif to_skip:
            to_skip -= 1
        else:
            yield step


def _plan(context: ClaimContext, case: TracedCase, position: int, sampled: int) -> Plan:
    with context.own_code("its function `candidates`", case.part, is_repeated=bool(case.search.chunks)):
        plan = Plan.of(case.part, case.sizes, case.problem, context.options, sampled, position)
    case.search.climbs, case.search.effort = plan.climbs, plan.concluding_effort
    return replace(plan, known=known_points(context.options.known.get(context.claim.id, []), case.problem))
