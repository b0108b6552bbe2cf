package org.ramseycommunities.engine.math;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.apache.commons.math3.special.Gamma;
import org.junit.jupiter.api.Test;

class LogFactorialTest {
    @Test
    void matchesTheGammaFunctionInAndPastTheTable() {
        for (int x : new int[] {0, 1, 2, 255, 256, 131_071, 131_072, 5_000_000}) {
            double expected = Gamma.logGamma(x + 1.0);
            assertEquals(expected, LogFactorial.lnFactorial(x), 1e-14 * expected);
        }
    }

    @Test
    void binomialOfAHugeNumberKeepsItsDigits() {
        double n = 1e12;
        assertEquals(Math.log(n * (n - 1) * (n - 2) / 6), LogFactorial.lnBinomial((long) n, 3), 1e-10);
    }
}
