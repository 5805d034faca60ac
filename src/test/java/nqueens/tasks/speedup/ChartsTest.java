package nqueens.tasks.speedup;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import nqueens.io.Svg;
import nqueens.tasks.Sums;
import nqueens.tasks.speedup.LineChart.Point;
import nqueens.tasks.speedup.LineChart.Series;
import nqueens.tasks.speedup.PlotArea.ChartAxis;
import nqueens.tasks.speedup.PlotArea.ChartAxis.Scale;
import nqueens.tasks.speedup.RunTrace.ThreadTrace;
import nqueens.tasks.speedup.SweepCharts.TimelineChart;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ChartsTest {
  @ParameterizedTest
  @CsvSource({
    "FROM_ZERO, 0, 100, 0 20 40 60 80 100",
    "FROM_ZERO, 0.2, 0.27, 0 0.05 0.1 0.15 0.2 0.25 0.3",
    "FROM_ZERO, 0, 0, 0 0.2",
    "WHOLE_NUMBERS, 14, 16, 14 15 16",
    "WHOLE_NUMBERS, 1, 1, 1 2",
    "WHOLE_NUMBERS, 1, 64, 0 10 20 30 40 50 60 70",
    "POWERS_OF_TWO, 0.9, 5, 0.5 1 2 4 8",
    "POWERS_OF_TEN, 0.001, 0.2, 0.001 0.01 0.1 1",
  })
  void ticksAreRound(Scale scale, double min, double max, String labels) {
    assertThat(ChartAxis.covering("", scale, min, max).ticks())
        .map(ChartAxis::label)
        .containsExactly(labels.split(" "));
  }

  @ParameterizedTest
  @EnumSource
  void anAxisHoldsItsValuesWithFewTicks(Scale scale) {
    Random random = new Random(1);
    for (int i = 0; i < 1000; i++) {
      double min = Math.pow(10, random.nextDouble(-9, 6));
      double max = min * Math.pow(10, random.nextInt(4) * random.nextDouble());
      ChartAxis axis = ChartAxis.covering("", scale, min, max);
      assertThat(axis.ticks()).hasSizeBetween(2, 12).isSorted();
      assertThat(axis.share(min)).isBetween(0.0, axis.share(max));
      assertThat(axis.share(max)).isLessThanOrEqualTo(1);
    }
  }

  @Test
  void pointsPredictionsAndSpreadsStandWhereTheAxesSay() throws Exception {
    Series measured =
        new Series(
            "measured",
            List.of(new Point(1, 1), new Point(3, 2, 1, 4)),
            List.of(new Point(1, 1), new Point(2, 3)));
    LineChart chart = new LineChart("", "", List.of(measured), List.of());
    Svg svg = Svg.parse(chart.svg("x", Scale.WHOLE_NUMBERS, "y", Scale.FROM_ZERO));
    assertThat(svg.all("polyline"))
        .extracting(line -> line.getAttribute("points"))
        .containsExactly("0,225 560,150", "0,225 280,75");
    assertThat(svg.all("path"))
        .extracting(path -> path.getAttribute("d"))
        .containsOnlyOnce("M560,225h-4h8h-4V0h-4h8");
  }

  @ParameterizedTest
  @CsvSource({"0, 1", "8, 1", "9, 2", "50, 7"})
  void noSeriesIsDroppedAndEachPanelHasTheGuide(int count, int panels) throws Exception {
    List<Series> lines =
        IntStream.range(0, count)
            .mapToObj(i -> new Series("series " + i, List.of(new Point(1, i + 1))))
            .toList();
    LineChart chart = new LineChart("", "", lines, List.of(new Series("guide", List.of())));
    List<String> texts =
        Svg.parse(chart.svg("x", Scale.WHOLE_NUMBERS, "y", Scale.POWERS_OF_TEN)).texts();
    assertThat(texts)
        .filteredOn(text -> text.startsWith("series"))
        .hasSize(count)
        .doesNotHaveDuplicates();
    assertThat(texts).filteredOn("guide"::equals).hasSize(panels);
  }

  @Test
  void aTimelineLabelsItsRowsAndPlacesItsBars() throws Exception {
    ThreadTrace thread = new ThreadTrace(1, 0);
    thread.starts.addAll(List.of(0L, 4_000_000L));
    thread.ends.addAll(List.of(2_000_000L, 8_000_000L));
    RunTrace run = new RunTrace(8_000_000, 0, new Sums(), List.of(thread));
    Svg svg = Svg.parse(new TimelineChart(run, 2).svg(""));
    assertThat(svg.texts())
        .containsSubsequence("Thread 1", "2 tasks, 75% busy", "Thread 2", "0 tasks, 0% busy");
    assertThat(svg.all("rect"))
        .filteredOn(bar -> PlotArea.COLOURS.contains(bar.getAttribute("fill")))
        .extracting(bar -> bar.getAttribute("x") + "+" + bar.getAttribute("width"))
        .containsExactly("0+140", "280+280");
  }
}
