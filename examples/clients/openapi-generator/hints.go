// Wins both games by hints, and meets a warning and an error: go run . URL
package main

import (
	"context"
	"fmt"
	"io"
	"log"
	"net/http"
	"os"

	api "hints/generated/go"
)

var ctx = context.Background()

func must[Answer any](answer Answer, _ *http.Response, err error) Answer {
	if err != nil {
		log.Fatal(err)
	}
	return answer
}

func playTower(tower *api.TowerAPIService) {
	columns := must(tower.TowerDeal(ctx).Seed("day-359").Difficulty(api.EASY).Execute()).Columns
	for won := false; !won; {
		analysis := must(tower.TowerAnalyze(ctx).TowerAnalyzeRequest(api.TowerAnalyzeRequest{Columns: columns}).Execute())
		hint := analysis.Options[0].Move // Winners come first.
		line := api.TowerVerifyRequest{Columns: columns, Moves: []api.TowerMove{hint}}
		after := must(tower.TowerVerify(ctx).TowerVerifyRequest(line).Execute())
		columns, won = after.Columns, after.Won
	}
	fmt.Println("Won the Tower.")
}

func playPeg(peg *api.PegAPIService) {
	deal := must(peg.PegDeal(ctx).Seed("day-359").Difficulty("hard").Execute())
	position, end := append([]string{"My puzzle"}, deal.Position...), *api.NewNullableString(&deal.End)
	for won := false; !won; {
		analysis := must(peg.PegAnalyze(ctx).PegAnalyzeRequest(api.PegAnalyzeRequest{Position: position, End: end}).Execute())
		for _, warning := range analysis.WarningCauses {
			fmt.Println("Warning:", warning.Kind, warning.GetText())
		}
		line := api.PegVerifyRequest{Position: position, End: end, Moves: []api.PegMove{analysis.Options[0].Move}}
		after := must(peg.PegVerify(ctx).PegVerifyRequest(line).Execute())
		position, won = after.Position, after.Won
	}
	fmt.Println("Won peg solitaire.")

	picture := must(peg.PegDraw(ctx).PegDrawRequest(api.PegDrawRequest{Position: position}).Execute())
	defer os.Remove(picture.Name())
	svg, err := io.ReadAll(picture)
	fmt.Printf("Picture: %.4s\n", must(svg, nil, err))

	var wrong api.PegSolveRequest
	wrong.SetStart("99")
	_, _, err = peg.PegSolve(ctx).PegSolveRequest(wrong).Execute()
	cause := err.(*api.GenericOpenAPIError).Model().(api.Problem).Cause
	fmt.Println("Error:", cause.Kind, cause.GetHole())
}

func main() {
	configuration := api.NewConfiguration()
	configuration.Servers[0].URL = os.Args[1]
	client := api.NewAPIClient(configuration)
	playTower(client.TowerAPI)
	playPeg(client.PegAPI)
}
