// The outline of the interior: all but its pages of grids, which grids.typ sets.
#import "page.typ": *
#import "front.typ"
#import "chapters.typ": chapters
#import "back.typ"

#show: on-paper

#if has("title-page") { front.title-page }
#if has("copyright-page") { front.copyright-page }
#own-pages("front", book.front-pages)
#if has("contents") { front.contents }
#front.introduction
#if has("how-to-play") { front.how-to-play }
#chapters
#back.hints
#back.glossary
#back.answers
#own-pages("back", book.back-pages)
