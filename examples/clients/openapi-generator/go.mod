module hints

go 1.19
