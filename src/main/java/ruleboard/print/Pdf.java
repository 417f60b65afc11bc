package ruleboard.print;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.github.weisj.jsvg.SVGDocument;
import com.github.weisj.jsvg.parser.DocumentLimits;
import com.github.weisj.jsvg.parser.LoaderContext;
import com.github.weisj.jsvg.parser.SVGLoader;
import com.github.weisj.jsvg.view.ViewBox;
import de.rototor.pdfbox.graphics2d.PdfBoxGraphics2D;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdfwriter.compress.CompressParameters;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.documentinterchange.markedcontent.PDPropertyList;
import org.apache.pdfbox.pdmodel.font.PDType1Font;
import org.apache.pdfbox.pdmodel.font.Standard14Fonts;
import org.apache.pdfbox.pdmodel.graphics.form.PDFormXObject;
import org.apache.pdfbox.pdmodel.graphics.state.RenderingMode;
import org.apache.pdfbox.pdmodel.interactive.viewerpreferences.PDViewerPreferences;
import org.apache.pdfbox.util.Matrix;

/**
 * Writes pages as a vector PDF. Letters are outlines, so it needs no font to be read or printed.
 */
final class Pdf {
  /** A key at the head of the file, by which the next print knows it for its own. */
  static final String MARK = "RuleboardPrint";

  private static final float POINTS = 72 / 25.4f;

  private final PDDocument document;

  private Pdf(PDDocument document) {
    this.document = document;
  }

  /** Takes the picture that windows show, and the millimetres of one of its units. */
  static byte[] of(String title, List<Page> pages, String board, double scale) {
    try (PDDocument document = new PDDocument()) {
      Pdf pdf = new Pdf(document);
      PDFormXObject picture = pdf.form(Drawing.of(board), scale);
      for (Page page : pages) {
        pdf.add(page, picture);
      }
      document.getDocumentInformation().setTitle(title);
      document.getDocumentInformation().setCreator("Ruleboard");
      document.getDocumentCatalog().getCOSObject().setBoolean(MARK, true);
      PDViewerPreferences preferences = new PDViewerPreferences();
      preferences.setPrintScaling(PDViewerPreferences.PRINT_SCALING.None);
      document.getDocumentCatalog().setViewerPreferences(preferences);
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      // Compressed, its mark could not be read.
      document.save(bytes, CompressParameters.NO_COMPRESSION);
      return bytes.toByteArray();
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }

  private void add(Page page, PDFormXObject board) throws IOException {
    PDPage sheet = new PDPage(new PDRectangle(points(page.width), points(page.height)));
    document.addPage(sheet);
    try (PDPageContentStream content = new PDPageContentStream(document, sheet)) {
      Page.Window window = page.window;
      if (window != null) {
        content.saveGraphicsState();
        content.addRect(
            points(window.x()),
            points(page.height - window.y() - window.height()),
            points(window.width()),
            points(window.height()));
        content.clip();
        content.transform(
            Matrix.getTranslateInstance(
                points(window.x() - window.left()),
                points(page.height - window.y() + window.top()) - board.getBBox().getHeight()));
        content.drawForm(board);
        content.restoreGraphicsState();
      }
      Drawing drawing = Drawing.of(page.svg());
      content.drawForm(form(drawing, 1));
      for (Drawing.Text text : drawing.texts()) {
        addUnseen(content, text, page);
      }
    }
  }

  /**
   * Outlines cannot be searched or read aloud, so each text lies under its own in invisible ink.
   */
  private static void addUnseen(PDPageContentStream content, Drawing.Text text, Page page)
      throws IOException {
    COSDictionary words = new COSDictionary();
    words.setString("ActualText", text.words());
    content.beginMarkedContent(COSName.getPDFName("Span"), PDPropertyList.create(words));
    content.beginText();
    content.setRenderingMode(RenderingMode.NEITHER);
    content.setFont(new PDType1Font(Standard14Fonts.FontName.HELVETICA), points(text.size()));
    content.newLineAtOffset(points(text.x()), points(page.height - text.y()));
    content.showText(text.words().replaceAll("[^ -~\\u00a1-\\u00ff]", "?"));
    content.endText();
    content.endMarkedContent();
  }

  private PDFormXObject form(Drawing drawing, double scale) throws IOException {
    SVGDocument svg =
        requireNonNull(
            new SVGLoader()
                .load(
                    new ByteArrayInputStream(drawing.svg().getBytes(UTF_8)),
                    null,
                    LoaderContext.builder()
                        .documentLimits(
                            new DocumentLimits(
                                DocumentLimits.DEFAULT_MAX_NESTING_DEPTH,
                                DocumentLimits.DEFAULT_MAX_USE_NESTING_DEPTH,
                                Integer.MAX_VALUE))
                        .build()));
    float width = points(svg.size().width * scale);
    float height = points(svg.size().height * scale);
    PdfBoxGraphics2D graphics = new PdfBoxGraphics2D(document, width, height);
    svg.render(null, graphics, new ViewBox(width, height));
    graphics.dispose();
    return graphics.getXFormObject();
  }

  private static float points(double millimetres) {
    return (float) (millimetres * POINTS);
  }
}
