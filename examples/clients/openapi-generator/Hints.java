import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.openapitools.client.*;
import org.openapitools.client.api.*;
import org.openapitools.client.model.*;

/** Wins both games by hints, and meets a warning and an error. Its argument is the server's URL. */
class Hints {
  static void playTower(TowerApi tower) throws ApiException {
    var columns = tower.towerDeal("day-359", null, Difficulty.EASY).getColumns();
    for (boolean won = false; !won; ) {
      var analysis = tower.towerAnalyze(new TowerAnalyzeRequest().columns(columns));
      TowerMove hint = analysis.getOptions().get(0).getMove(); // Winners come first.
      var after = tower.towerVerify(new TowerVerifyRequest().columns(columns).addMovesItem(hint));
      columns = after.getColumns();
      won = after.getWon();
    }
    System.out.println("Won the Tower.");
  }

  static void playPeg(PegApi peg) throws ApiException, IOException {
    var deal = peg.pegDeal(null, null, null, "hard", null, null, null, null, "day-359", null, null, null);
    List<String> position = new ArrayList<>(deal.getPosition());
    position.add(0, "My puzzle");
    for (boolean won = false; !won; ) {
      var analysis = peg.pegAnalyze(new PegAnalyzeRequest().position(position).end(deal.getEnd()));
      for (var warning : Objects.requireNonNullElse(analysis.getWarningCauses(), List.<WarningCause>of())) {
        System.out.println("Warning: " + warning.getKind() + " " + warning.getText());
      }
      PegMove hint = analysis.getOptions().get(0).getMove();
      var after = peg.pegVerify(new PegVerifyRequest().position(position).end(deal.getEnd()).addMovesItem(hint));
      position = after.getPosition();
      won = after.getWon();
    }
    System.out.println("Won peg solitaire.");

    File picture = peg.pegDraw(new PegDrawRequest().position(position));
    picture.deleteOnExit();
    System.out.println("Picture: " + Files.readString(picture.toPath()).substring(0, 4));
    try {
      peg.pegSolve(new PegSolveRequest().start("99"));
    } catch (ApiException error) {
      var cause = ApiClient.createDefaultObjectMapper().readValue(error.getResponseBody(), Problem.class).getCause();
      System.out.println("Error: " + cause.getKind() + " " + cause.getHole());
    }
  }

  public static void main(String[] arguments) throws ApiException, IOException {
    var client = new ApiClient();
    client.updateBaseUri(arguments[0]);
    playTower(new TowerApi(client));
    playPeg(new PegApi(client));
  }
}
