package ruleboard.cli.play;

import com.google.zxing.BarcodeFormat;
import com.google.zxing.EncodeHintType;
import com.google.zxing.WriterException;
import com.google.zxing.common.BitMatrix;
import com.google.zxing.qrcode.QRCodeWriter;
import java.util.Map;
import ruleboard.board.BadInputException;
import ruleboard.board.Location;

/** Draws a link as a QR code in text, two rows to a line. */
final class QrText {
  private static final int QUIET_ZONE = 2;

  private QrText() {}

  /** The blocks are the light modules, as on a dark terminal. With colour, that is made sure of. */
  static String of(String link, boolean colour) {
    BitMatrix code;
    try {
      code =
          new QRCodeWriter()
              .encode(link, BarcodeFormat.QR_CODE, 0, 0, Map.of(EncodeHintType.MARGIN, QUIET_ZONE));
    } catch (WriterException tooLong) {
      throw new BadInputException(Location.of("--url"), "this is too long for a QR code");
    }
    StringBuilder text = new StringBuilder();
    for (int row = 0; row < code.getHeight(); row += 2) {
      text.append(colour ? "\u001b[97;40m" : "");
      for (int column = 0; column < code.getWidth(); column++) {
        boolean darkBelow = row + 1 < code.getHeight() && code.get(column, row + 1);
        text.append("█▀▄ ".charAt((code.get(column, row) ? 2 : 0) + (darkBelow ? 1 : 0)));
      }
      text.append(colour ? "\u001b[0m\n" : "\n");
    }
    return text.toString();
  }
}
