/**
 * The library: start at {@link nqueens.NQueens}. Only this package is the API, less the classes
 * that say otherwise. The rest may change in any release.
 */
package nqueens;
