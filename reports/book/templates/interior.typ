#import "page.typ": *
#import "front.typ"
#import "chapters.typ": chapters
#import "back.typ"

#show: plain-text
#set text(size: body)
#set page(
  width: book.trim.width * 1pt,
  height: book.trim.height * 1pt,
  margin: (inside: frame.inside, outside: frame.outside, top: frame.top, bottom: frame.bottom),
  header-ascent: 10pt + 0.6 * small,
  footer-descent: 10pt + 0.6 * small,
)

#front.title-page
#front.copyright-page
#front.contents
#front.introduction
#front.how-to-play
#chapters
#back.hints
#back.glossary
#back.answers
#back.end-pages
