// There is no Go here. This file keeps node_modules out of ./... and the page's source out of `go install`.
module web

go 1.26
