// Release builds the archives in which fringe is handed out, and their
// checksums. Run it from the root of a checkout:
//
//	go run ./cmd/release [-out FOLDER] [OS/ARCH...]
package main

import (
	"bytes"
	"crypto/sha256"
	"debug/buildinfo"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

const program = "./cmd/fringe"

// A platform is written as Go writes it: "linux/amd64".
type platform string

var platforms = []platform{"linux/amd64", "linux/arm64", "darwin/amd64", "darwin/arm64", "windows/amd64", "windows/arm64"}

func main() {
	log.SetFlags(0)
	log.SetPrefix("release: ")
	out := flag.String("out", "dist", "write the archives in this `folder`")
	flag.Parse()
	var chosen []platform
	for _, arg := range flag.Args() {
		if chosen = append(chosen, platform(arg)); !slices.Contains(platforms, platform(arg)) {
			log.Fatalf("%s is not one of %v", arg, platforms)
		}
	}
	if chosen == nil {
		chosen = platforms
	}
	if err := release(*out, chosen); err != nil {
		log.Fatal(err)
	}
}

func release(out string, chosen []platform) error {
	manual, err := readManual(os.DirFS("."))
	if err != nil {
		return fmt.Errorf("run this from the root of a checkout: %w", err)
	}
	if err := os.MkdirAll(out, 0o755); err != nil {
		return err
	}
	var sums bytes.Buffer
	for _, p := range chosen {
		name, data, err := p.pack(manual)
		if err != nil {
			return fmt.Errorf("%s: %w", p, err)
		}
		if err := os.WriteFile(filepath.Join(out, name), data, 0o644); err != nil {
			return err
		}
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(data), name)
		fmt.Println(filepath.Join(out, name))
	}
	return os.WriteFile(filepath.Join(out, "SHA256SUMS"), sums.Bytes(), 0o644)
}

// pack returns the name and the bytes of a platform's archive.
func (p platform) pack(manual []file) (string, []byte, error) {
	binary, err := p.build()
	if err != nil {
		return "", nil, err
	}
	version, date, err := stamp(binary)
	if err != nil {
		return "", nil, err
	}
	notices, err := p.notices()
	if err != nil {
		return "", nil, err
	}
	system, processor := p.split()
	command, extension, write := "fringe", ".tar.gz", archive.writeTarGz
	if system == "windows" {
		command, extension, write = "fringe.exe", ".zip", archive.writeZip
	}
	a := archive{
		folder: strings.Join([]string{"fringe", version, system, processor}, "_"),
		date:   date,
		files:  append([]file{{command, 0o755, binary}, {"THIRD-PARTY-NOTICES.txt", 0o644, notices}}, manual...),
	}
	var packed bytes.Buffer
	err = write(a, &packed)
	return a.folder + extension, packed.Bytes(), err
}

func (p platform) build() ([]byte, error) {
	scratch, err := os.MkdirTemp("", "fringe-release")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch) //nolint:errcheck // a temporary folder that stays does no harm
	path := filepath.Join(scratch, "fringe")
	if _, err := p.runGo("build", "-buildvcs=auto", "-trimpath", "-ldflags=-s -w", "-o", path, program); err != nil {
		return nil, err
	}
	return os.ReadFile(path)
}

// stamp returns the version that a binary will report, and the time of its commit.
func stamp(binary []byte) (version string, date time.Time, err error) {
	info, err := buildinfo.Read(bytes.NewReader(binary))
	if err != nil {
		return "", date, err
	}
	for _, setting := range info.Settings {
		if setting.Key == "vcs.time" {
			date, err = time.Parse(time.RFC3339, setting.Value)
			return info.Main.Version, date, err
		}
	}
	return "devel", time.Now(), nil
}

func (p platform) split() (system, processor string) {
	system, processor, _ = strings.Cut(string(p), "/")
	return system, processor
}

// runGo runs the go command for this platform, and returns its output.
func (p platform) runGo(args ...string) (string, error) {
	system, processor := p.split()
	cmd := exec.Command("go", args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), "GOOS="+system, "GOARCH="+processor, "CGO_ENABLED=0"), os.Stderr
	output, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", args[0], err)
	}
	return strings.TrimSpace(string(output)), nil
}
