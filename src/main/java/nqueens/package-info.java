/**
 * The library: start at {@link nqueens.NQueens}. Only this package is the API; the packages under
 * it may change in any release.
 */
package nqueens;
