package org.ramseycommunities.engine.meta.solve;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ramseycommunities.engine.meta.model.MetaModel;
import org.ramseycommunities.engine.run.Run;

/**
 * One sector over many temperatures. States found at each are followed to its neighbours, which fills gaps in the
 * search, and two states that lead to each other lie on one branch.
 */
final class Sweep {
    /** Frustrated models have exponentially many states, and no chart can show more than these. */
    static final int MAX_STATES = 64;

    /** The random starts of this many single solutions are spread over the temperatures. */
    private static final int SEARCHES = 4;
    private static final int FULL_SEARCHES = 40;

    private final TreeMap<Double, StateSet> sets = new TreeMap<>();
    private final Map<State, Optional<State>> hotter = new HashMap<>();
    private final Map<State, Optional<State>> colder = new HashMap<>();
    private final List<Transition> transitions = new ArrayList<>();
    private final Set<Double> critical = new HashSet<>();
    private final List<Branch> branches = new ArrayList<>();
    private boolean complete = true;

    Sweep(MetaModel model, Sector sector, double[] grid, List<Double> criticalPoints, Run run) {
        if (new Equations(model, sector, grid[0]).isSymmetric()) {
            criticalPoints.stream().filter(point -> point >= grid[0] && point <= grid[grid.length - 1])
                    .forEach(critical::add);
        }
        List<Double> temperatures = new ArrayList<>(critical);
        Arrays.stream(grid).filter(point -> critical.stream().allMatch(other -> Math.abs(other - point) > 1e-9 * point))
                .forEach(temperatures::add);
        temperatures.sort(null);
        int starts = Math.max(2, SEARCHES * Solver.randomStarts(model) / Math.max(SEARCHES, grid.length));
        // From 4 communities on, trying every pattern of signs at every temperature would take most of the time.
        int stride = model.size() > 3 && model.size() <= StateSet.MAX_SIZE_FOR_ALL_STARTS
                ? Math.max(1, grid.length / FULL_SEARCHES) : 1;
        run.step(0, 0.5).map(temperatures.size(), (index, own) -> new StateSet(
                new Equations(model, sector, temperatures.get(index)), index % stride == 0 ? starts : 0, own))
                .forEach(set -> sets.put(set.equations.temperature, set));
        followAll(run.step(0.5, 0.9));
        findTransitions(model, run.step(0.9, 0.95));
        addCrossings(model, run.step(0.95, 1));
        traceBranches();
    }

    List<Branch> branches() {
        return branches;
    }

    List<Transition> transitions() {
        return transitions;
    }

    /** Whether every state found is on a branch. */
    boolean isComplete() {
        return complete;
    }

    /** Whether at some temperature no state was found. */
    boolean hasGaps() {
        return sets.values().stream().anyMatch(set -> set.sorted().isEmpty());
    }

    /** Heating carries the cold's many states as far as they last; later passes follow only what is new. */
    private void followAll(Run run) {
        List<StateSet> order = new ArrayList<>(sets.values());
        for (int pass = 0; pass < 4; pass++) {
            Map<State, Optional<State>> reached = pass % 2 == 0 ? hotter : colder;
            for (int i = 0; i + 1 < order.size(); i++) {
                run.progress((pass + (double) i / order.size()) / 4);
                StateSet next = order.get(i + 1);
                List<State> fresh = shown(order.get(i)).stream().filter(state -> !reached.containsKey(state))
                        .collect(Collectors.toList());
                List<Optional<State>> ends = next.follow(fresh, run.step(0, 0));
                for (int j = 0; j < fresh.size(); j++) {
                    reached.put(fresh.get(j), ends.get(j));
                }
            }
            Collections.reverse(order);
        }
    }

    private List<State> shown(StateSet set) {
        List<State> states = set.sorted();
        complete &= states.size() <= MAX_STATES;
        return states.subList(0, Math.min(states.size(), MAX_STATES));
    }

    private void findTransitions(MetaModel model, Run run) {
        List<List<State>> states = sets.values().stream().map(StateSet::sorted).collect(Collectors.toList());
        run.step(0, 0.5).map(states.size() - 1,
                (index, own) -> Jumps.between(model, states.get(index), states.get(index + 1), own))
                .forEach(jump -> jump.ifPresent(transitions::add));
        for (double point : critical) {
            sets.get(point).sorted().stream().findFirst().ifPresent(leader -> transitions.add(new Transition(
                    leader.isMarginal() ? Transition.Kind.CONTINUOUS : Transition.Kind.STABILITY_LIMIT, leader,
                    leader)));
        }
        findForks(model, states.stream().flatMap(found -> found.stream().limit(1)).collect(Collectors.toList()),
                run.step(0.5, 1));
        transitions.sort(Comparator.comparingDouble(Transition::temperature).reversed());
    }

    private void findForks(MetaModel model, List<State> leaders, Run run) {
        List<Double> heights = run.step(0, 0.5).map(leaders.size(), (index, own) ->
                leaders.get(index).sector() == Sector.F ? Forks.height(leaders.get(index)) : 0);
        int[] peaks = IntStream.range(1, leaders.size() - 1)
                .filter(i -> heights.get(i) > heights.get(i - 1) && heights.get(i) >= heights.get(i + 1))
                .filter(i -> !critical.contains(leaders.get(i).temperature())).toArray();
        run.step(0.5, 1).map(peaks.length, (index, own) -> Forks.around(model, leaders.get(peaks[index] - 1),
                leaders.get(peaks[index]), leaders.get(peaks[index] + 1), own)).stream().flatMap(Optional::stream)
                .forEach(fork -> {
                    transitions.add(fork);
                    critical.add(fork.temperature());
                });
    }

    /** Gives every branch a point at each transition, so that its dashes or its fork start exactly there. */
    private void addCrossings(MetaModel model, Run run) {
        for (Transition transition : transitions) {
            double point = transition.temperature();
            if (!sets.containsKey(point)) {
                StateSet crossing = new StateSet(new Equations(model, transition.sector(), point), 1, run.step(0, 0));
                crossing.follow(List.of(transition.colder(), transition.hotter()), run.step(0, 0));
                sets.lowerEntry(point).getValue().sorted().forEach(hotter::remove);
                sets.higherEntry(point).getValue().sorted().forEach(colder::remove);
                sets.put(point, crossing);
            }
        }
        followAll(run);
    }

    private void traceBranches() {
        Map<State, Boolean> metastable = new LinkedHashMap<>();
        for (StateSet set : sets.values()) {
            List<State> states = shown(set);
            states.forEach(state -> metastable.put(state, !state.matchesOrBeats(states.get(0))));
        }
        Set<State> drawn = new HashSet<>();
        for (State first : metastable.keySet()) {
            if (drawn.contains(first)) {
                continue;
            }
            List<State> line = new ArrayList<>();
            for (State state = first; metastable.containsKey(state); state = successor(state)) {
                drawn.add(state);
                line.add(state);
            }
            forkPoint(hotter, line.get(line.size() - 1)).ifPresent(line::add);
            forkPoint(colder, first).ifPresent(fork -> line.add(0, fork));
            split(line, state -> metastable.getOrDefault(state, true));
        }
    }

    /** Cuts a line into branches. A step of it is metastable if either of its ends is. */
    private void split(List<State> line, Predicate<State> metastable) {
        int from = 0;
        boolean dashed = metastable.test(line.get(0));
        for (int end = 1; end < line.size(); end++) {
            boolean stepDashed = metastable.test(line.get(end - 1)) || metastable.test(line.get(end));
            if (end > 1 && stepDashed != dashed) {
                branches.add(new Branch(line.subList(from, end), dashed));
                from = end - 1;
            }
            dashed = stepDashed;
        }
        branches.add(new Branch(line.subList(from, line.size()), dashed));
    }

    /** The same state at the next temperature, or null. */
    private State successor(State state) {
        return hotter.getOrDefault(state, Optional.empty())
                .filter(next -> colder.getOrDefault(next, Optional.empty()).orElse(null) == state).orElse(null);
    }

    /** The critical state from which a branch grows, if this end of it touches one. */
    private Optional<State> forkPoint(Map<State, Optional<State>> direction, State end) {
        return direction.getOrDefault(end, Optional.empty())
                .filter(next -> critical.contains(next.temperature()) && next.isMarginal());
    }
}
