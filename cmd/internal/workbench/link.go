package workbench

import (
	"bytes"
	"cmp"
	"compress/zlib"
	"encoding/base64"
	"io"
	"net/url"
	"strconv"

	"github.com/fringe/fringe/dsl"
)

// linkVersion is the format that new links have. Every earlier one must still be read.
// docs/workbench.md defines them.
const linkVersion = 1

const codeBadLink dsl.Code = "bad-link"

func (*job) share(d Document) Link {
	var packed bytes.Buffer
	packer := zlib.NewWriter(&packed)
	_, _ = io.WriteString(packer, d.Text) // a buffer takes everything
	_ = packer.Close()
	// The text comes last, so that a link that is cut short fails its checksum.
	return Link{"v=" + strconv.Itoa(linkVersion) + "&name=" + url.QueryEscape(d.name()) +
		"&text=" + base64.RawURLEncoding.EncodeToString(packed.Bytes())}
}

func (j *job) follow(l Link) Opened {
	fields, _ := url.ParseQuery(l.Fragment) // a damaged field is left out
	version, _ := strconv.Atoi(fields.Get("v"))
	if version > linkVersion {
		return refused(codeBadLink, "this link is in format "+strconv.Itoa(version)+", which is newer than this workbench", "open it with a newer fringe")
	}
	data, err := unpack(fields.Get("text"))
	if version != linkVersion || err != nil {
		return refused(codeBadLink, "this link is damaged, perhaps cut short when it was copied", "ask for it again, or for the file")
	}
	return j.open(Upload{cmp.Or(fields.Get("name"), "shared.fringe"), data})
}

// unpack stops just past the limit on a file's size, however far the data would inflate.
func unpack(text string) ([]byte, error) {
	packed, err := base64.RawURLEncoding.DecodeString(text)
	if err != nil {
		return nil, err
	}
	unpacker, err := zlib.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(io.LimitReader(unpacker, dsl.MaxFileSize+1))
}
