package nqueens.io;

import java.math.BigDecimal;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.apache.commons.io.output.StringBuilderWriter;

/**
 * Writes an SVG 1.1 picture, one element a line. Text and attributes are escaped, and the viewer
 * sets the text, so no font is needed here.
 *
 * <pre>{@code
 * svg.open("g").with("fill", "red");
 * svg.add("circle").with("r", 3);
 * svg.text(10, 4).with("font-size", 12).close("A dot");
 * svg.close();
 * }</pre>
 */
public final class SvgWriter {
  private final StringBuilderWriter text = new StringBuilderWriter();
  private final XMLStreamWriter xml;

  private interface XmlStep {
    void run() throws XMLStreamException;
  }

  /** Starts a picture with a size in its own units, and fills it with a colour. */
  public SvgWriter(int width, int height, int pixelsPerUnit, String background) {
    try {
      xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
    } catch (XMLStreamException e) {
      throw new IllegalStateException(e);
    }
    write(() -> xml.writeStartElement("svg"))
        .with("xmlns", "http://www.w3.org/2000/svg")
        .with("width", width * pixelsPerUnit)
        .with("height", height * pixelsPerUnit)
        .with("viewBox", "0 0 " + width + " " + height)
        .with("font-family", "sans-serif");
    rectangle(0, 0, width, height).with("fill", background);
  }

  /** Spells a length to a hundredth of a unit, in any locale. */
  public static String number(double value) {
    // A large cover has over a million numbers, all of them whole.
    if (value == (int) value) {
      return Integer.toString((int) value);
    }
    return BigDecimal.valueOf(Math.round(100 * value), 2).stripTrailingZeros().toPlainString();
  }

  /** Starts an element that holds whatever follows, up to its {@link #close}. */
  public SvgWriter open(String element) {
    return characters("\n").write(() -> xml.writeStartElement(element));
  }

  /** Starts a group whose origin is at a point. */
  public SvgWriter groupAt(double x, double y) {
    return open("g").with("transform", "translate(" + number(x) + " " + number(y) + ")");
  }

  /** Starts a line of text, which {@link #close(String)} gives. */
  public SvgWriter text(double x, double baseline) {
    return open("text").with("x", x).with("y", baseline);
  }

  /** Adds an element that holds nothing. */
  public SvgWriter add(String element) {
    return characters("\n").write(() -> xml.writeEmptyElement(element));
  }

  public SvgWriter rectangle(double x, double y, double width, double height) {
    return add("rect").with("x", x).with("y", y).with("width", width).with("height", height);
  }

  public SvgWriter line(double x1, double y1, double x2, double y2) {
    return add("line").with("x1", x1).with("y1", y1).with("x2", x2).with("y2", y2);
  }

  /** Gives the latest element an attribute. */
  public SvgWriter with(String attribute, String value) {
    return write(() -> xml.writeAttribute(attribute, value));
  }

  public SvgWriter with(String attribute, double value) {
    return with(attribute, number(value));
  }

  /** Ends the innermost open element. */
  public void close() {
    characters("\n").write(xml::writeEndElement);
  }

  /** Ends the innermost open element, with this text in it. */
  public void close(String content) {
    characters(content).write(xml::writeEndElement);
  }

  /** Ends the picture, and returns it. */
  public String finish() {
    close();
    write(xml::close);
    return text + "\n";
  }

  private SvgWriter characters(String content) {
    return write(() -> xml.writeCharacters(content));
  }

  /** Writing to a string fails only if the calls are out of order. */
  private SvgWriter write(XmlStep step) {
    try {
      step.run();
      return this;
    } catch (XMLStreamException e) {
      throw new IllegalStateException(e);
    }
  }
}
