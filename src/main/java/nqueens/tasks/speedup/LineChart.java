package nqueens.tasks.speedup;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import nqueens.io.SvgWriter;
import nqueens.tasks.speedup.PlotArea.ChartAxis;
import nqueens.tasks.speedup.PlotArea.ChartAxis.Scale;

/**
 * A chart of any number of series. When there are more of them than colours, they are shared among
 * panels with the same axes, so that none is dropped and no two in a panel look alike.
 *
 * @param note stands under the title, and says how to read the chart
 * @param guides thin grey lines, such as an ideal, for every panel
 */
record LineChart(
    String title, String note, List<LineChart.Series> series, List<LineChart.Series> guides) {
  private static final int HEIGHT = 300;
  private static final int LEGEND_LEFT = PlotArea.WIDTH + 20;
  private static final int LEGEND_LINE_LENGTH = 24;
  private static final int LEGEND_TEXT_LEFT = LEGEND_LEFT + LEGEND_LINE_LENGTH + PlotArea.GAP;
  private static final int LEGEND_ROW_HEIGHT = 20;
  private static final String GUIDE_COLOUR = "#888";

  /** A series with more points than this is a plain line, as its markers would touch. */
  private static final int MOST_MARKERS = 32;

  /** A circle, a square, a triangle and a diamond, which tell series apart in grey print too. */
  private static final List<String> MARKERS =
      List.of(
          "m-3.5 0a3.5 3.5 0 0 0 7 0a3.5 3.5 0 0 0 -7 0z",
          "m-3 -3h6v6h-6z",
          "m0 -4.5l4 7.5h-8z",
          "m0 -4.5l4.5 4.5l-4.5 4.5l-4.5 -4.5z");

  /** A value, and the least and the greatest of the measurements that it stands for. */
  record Point(double x, double y, double low, double high) {
    Point(double x, double y) {
      this(x, y, y, y);
    }
  }

  /** A line, with its prediction as a dashed line of the same colour. */
  record Series(String name, List<Point> points, List<Point> predicted) {
    Series(String name, List<Point> points) {
      this(name, points, List.of());
    }
  }

  /** Draws the chart, on axes that hold every point. */
  String svg(String xTitle, Scale xScale, String yTitle, Scale yScale) {
    ChartAxis horizontal = axis(xTitle, xScale, point -> DoubleStream.of(point.x()));
    ChartAxis vertical = axis(yTitle, yScale, point -> DoubleStream.of(point.low(), point.high()));
    int colours = PlotArea.COLOURS.size();
    int panels = Math.max(1, (series.size() + colours - 1) / colours);
    int legendRight = LEGEND_TEXT_LEFT + PlotArea.widthOf(everyLine().map(Series::name));
    SvgWriter svg =
        PlotArea.picture(title, panels, HEIGHT, legendRight - PlotArea.WIDTH + PlotArea.GAP);
    PlotArea area = new PlotArea(svg, horizontal, HEIGHT);
    for (int i = 0; i < panels; i++) {
      area.open(i, panels == 1 ? title : title + " (" + (i + 1) + " of " + panels + ")", note);
      List<Series> share =
          series.subList((i * series.size()) / panels, ((i + 1) * series.size()) / panels);
      new Panel(svg, area, vertical).draw(share, guides);
      svg.close();
    }
    return svg.finish();
  }

  private Stream<Series> everyLine() {
    return Stream.concat(series.stream(), guides.stream());
  }

  private ChartAxis axis(String name, Scale scale, Function<Point, DoubleStream> values) {
    DoubleSummaryStatistics range =
        everyLine()
            .flatMap(line -> Stream.concat(line.points().stream(), line.predicted().stream()))
            .flatMapToDouble(values)
            .summaryStatistics();
    return range.getCount() == 0
        ? ChartAxis.covering(name, scale, 1, 1)
        : ChartAxis.covering(name, scale, range.getMin(), range.getMax());
  }

  private record Panel(SvgWriter svg, PlotArea area, ChartAxis vertical) {
    void draw(List<Series> series, List<Series> guides) {
      drawVerticalAxis();
      for (int i = 0; i < guides.size(); i++) {
        svg.open("g").with("stroke", GUIDE_COLOUR).with("fill", "none");
        polyline(guides.get(i).points());
        drawLegendEntry(series.size() + i, guides.get(i).name());
        svg.close();
      }
      for (int i = 0; i < series.size(); i++) {
        drawSeries(i, series.get(i));
      }
    }

    private void drawVerticalAxis() {
      for (BigDecimal tick : vertical.ticks()) {
        double y = y(tick.doubleValue());
        svg.line(0, y, PlotArea.WIDTH, y).with("stroke", PlotArea.GRID_COLOUR);
        area.labelAtLeft(y, ChartAxis.label(tick));
      }
      svg.text(-HEIGHT / 2.0, 20 - PlotArea.LEFT_MARGIN)
          .with("transform", "rotate(-90)")
          .with("text-anchor", "middle")
          .close(vertical.title());
    }

    private void drawSeries(int index, Series series) {
      String colour = PlotArea.COLOURS.get(index);
      svg.open("g").with("stroke", colour).with("stroke-width", 1.6).with("fill", colour);
      polyline(series.points());
      if (!series.predicted().isEmpty()) {
        polyline(series.predicted()).with("stroke-dasharray", "5 4");
      }
      series.points().stream()
          .filter(point -> point.low() < point.high())
          .forEach(this::drawSpread);
      if (series.points().size() <= MOST_MARKERS) {
        series.points().forEach(point -> drawMarker(index, area.x(point.x()), y(point.y())));
        drawMarker(index, LEGEND_LEFT + (LEGEND_LINE_LENGTH / 2.0), legendY(index));
      }
      drawLegendEntry(index, series.name());
      svg.close();
    }

    private SvgWriter polyline(List<Point> points) {
      String corners =
          points.stream().map(point -> pair(area.x(point.x()), y(point.y()))).collect(joining(" "));
      return svg.add("polyline").with("points", corners).with("fill", "none");
    }

    /** Draws a vertical bar with a cap at each end. */
    private void drawSpread(Point point) {
      double x = area.x(point.x());
      String bar = "M" + pair(x, y(point.low())) + "h-4h8h-4V" + SvgWriter.number(y(point.high()));
      svg.add("path").with("d", bar + "h-4h8").with("fill", "none").with("stroke-width", 1);
    }

    private void drawMarker(int index, double x, double y) {
      String shape = MARKERS.get(index % MARKERS.size());
      svg.add("path").with("d", "M" + pair(x, y) + shape).with("stroke", "none");
    }

    private void drawLegendEntry(int row, String name) {
      double y = legendY(row);
      svg.line(LEGEND_LEFT, y, LEGEND_LEFT + LEGEND_LINE_LENGTH, y);
      svg.text(LEGEND_TEXT_LEFT, y + PlotArea.TO_BASELINE)
          .with("stroke", "none")
          .with("fill", "#000")
          .close(name);
    }

    private static double legendY(int row) {
      return (row + 0.5) * LEGEND_ROW_HEIGHT;
    }

    private double y(double value) {
      return HEIGHT * (1 - vertical.share(value));
    }

    private static String pair(double x, double y) {
      return SvgWriter.number(x) + "," + SvgWriter.number(y);
    }
  }
}
