// Package docs holds the manual. Its only code is the test that runs the manual's examples.
package docs
