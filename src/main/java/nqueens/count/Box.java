package nqueens.count;

/**
 * A task of the colour tables: every <em>cell</em>, a choice of the rows and columns that hold
 * white queens, that takes one set from each of four edges.
 *
 * @param weight the number of boxes that symmetry makes equal to this one
 * @param oddUpToReversal whether each odd set stands for its reverse too, on a board of odd size
 */
record Box(
    Edge evenRows,
    Edge evenColumns,
    Edge oddRows,
    Edge oddColumns,
    int weight,
    boolean oddUpToReversal) {}
