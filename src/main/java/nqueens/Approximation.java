package nqueens;

import java.math.BigDecimal;

/**
 * A statistical estimate of a number of solutions, from {@link SolutionSampler#approximate}. The
 * numbers may pass the range of a double, and have only the digits that the interval warrants.
 *
 * @param estimate the estimated number of solutions
 * @param low the lower end of an interval that holds the true number about 95 times in 100
 * @param high its upper end
 * @param runs the number of independent runs behind the estimate
 */
public record Approximation(BigDecimal estimate, BigDecimal low, BigDecimal high, long runs) {}
