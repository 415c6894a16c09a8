package workbench

import (
	"strings"
	"testing"

	"github.com/fringe/fringe/dsl"
)

// This link stands for those that users keep, so it is never edited.
func TestStoredLinkOpens(t *testing.T) {
	const link = "v=1&name=%E7%AC%AC%E4%B8%80%E8%AF%BE+jugs.fringe" +
		"&text=eJxTVniyY8mTHauebdjydPE2ruKSxJJUhTwrBQM9PWMFWwUDLq78gtSixJL8IoWnXQue7GhQqFYoSi0szSwCKlOwUTC2VshLrSgBsm2BWFvBUKGWiys9PzEHJGKrYMwFAKLUIpk"
	const text = "# 两个水壶\nstate n: 0..3 = 0\n\noperator 加一 { require n < 3; next n = n + 1 }\n\ngoal n == 3\n"
	got := ask[Opened](t, NewHandler(nil, ""), "follow", Link{link})
	if got.File == nil || got.File.Name != "第一课 jugs.fringe" || got.File.Text != text {
		t.Errorf("got %+v, %+v", got.File, got.Diagnostics)
	}
}

func TestBadLinks(t *testing.T) {
	var j job
	link := j.share(Document{Name: "a.fringe", Text: endless}).Fragment
	causes := map[string]string{
		strings.Replace(link, "v=1", "v=2", 1): "newer than this workbench",
		strings.Replace(link, "v=1", "v=", 1):  "damaged",

		j.share(Document{Text: strings.Repeat("#", 2*dsl.MaxFileSize)}).Fragment: "larger than the limit",
	}
	for n := range len(link) {
		causes[link[:n]] = "damaged"
	}
	for fragment, cause := range causes {
		if got := j.follow(Link{fragment}); got.File != nil || !strings.Contains(got.Diagnostics[0].Message, cause) {
			t.Errorf("%.80s: got %+v, want %s", fragment, got, cause)
		}
	}
}

// Any text survives being shared, and any link gives either a text or a reason.
func FuzzLinks(f *testing.F) {
	var j job
	f.Add("八数码 & co.fringe", "# 😀\r\n"+endless)
	f.Add("", j.share(Document{Text: endless}).Fragment)
	f.Fuzz(func(t *testing.T, name, text string) {
		if got := j.follow(Link{text}); (got.File == nil) == (got.Diagnostics == nil) {
			t.Errorf("as a link: %+v", got)
		}
		d := Document{Name: name, Text: text}
		want, got := j.open(Upload{d.name(), []byte(text)}).File, j.follow(j.share(d)).File
		if (got == nil) != (want == nil) || got != nil && (got.Name != want.Name || got.Text != want.Text) {
			t.Errorf("got %+v, want %+v", got, want)
		}
	})
}
