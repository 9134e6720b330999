//! Reads the page's markup.

use std::ops::Range;

use tl::{Node, NodeHandle, Parser};

pub struct Markup {
    /// In document order, after a root that holds them all.
    tags: Vec<Tag>,
    text: String,
}

struct Tag {
    name: String,
    attributes: Vec<(String, String)>,
    text: Range<usize>,
    /// Where its descendants end in `tags`.
    end: usize,
}

#[derive(Clone, Copy)]
pub struct Element<'a>(&'a Markup, usize);

fn unescaped(text: &str) -> String {
    if !text.contains('&') {
        return text.to_owned();
    }
    text.replace("&lt;", "<").replace("&gt;", ">").replace("&quot;", "\"").replace("&amp;", "&")
}

impl Markup {
    pub fn parse(html: &str) -> Markup {
        let dom = tl::parse(html, Default::default()).unwrap();
        let mut markup = Markup { tags: Vec::new(), text: String::new() };
        markup.add(String::new(), Vec::new(), dom.children(), dom.parser());
        markup
    }

    fn add(
        &mut self,
        name: String,
        attributes: Vec<(String, String)>,
        children: &[NodeHandle],
        parser: &Parser,
    ) {
        let (place, start) = (self.tags.len(), self.text.len());
        let is_inline =
            matches!(&*name, "span" | "strong" | "code" | "b" | "svg" | "path" | "circle");
        self.tags.push(Tag { name, attributes, text: 0..0, end: 0 });
        for child in children {
            match child.get(parser).unwrap() {
                Node::Tag(tag) => {
                    let attributes = (tag.attributes().iter())
                        .map(|(name, value)| (name.into(), unescaped(&value.unwrap_or_default())));
                    let name = tag.name().as_utf8_str().into();
                    self.add(name, attributes.collect(), tag.children().top().as_slice(), parser);
                }
                Node::Raw(text) => self.text += &unescaped(&text.as_utf8_str()),
                Node::Comment(_) => {}
            }
        }
        (self.tags[place].text, self.tags[place].end) = (start..self.text.len(), self.tags.len());
        self.text.extend((!is_inline).then_some(' '));
    }

    pub fn root(&self) -> Element<'_> {
        Element(self, 0)
    }
}

impl<'a> Element<'a> {
    fn tag(self) -> &'a Tag {
        &self.0.tags[self.1]
    }

    pub fn attribute(self, name: &str) -> Option<&'a str> {
        self.tag().attributes.iter().find(|pair| pair.0 == name).map(|pair| pair.1.as_str())
    }

    /// With single spaces between its words.
    pub fn text(self) -> String {
        self.0.text[self.tag().text.clone()].split_whitespace().collect::<Vec<_>>().join(" ")
    }

    /// Its accessible name. A checkbox is named by the label around it.
    pub fn name(self) -> String {
        match self.attribute("aria-label") {
            Some(label) => label.to_owned(),
            None if self.is("input") => Element(self.0, self.1 - 1).text(),
            None => self.text(),
        }
    }

    /// Takes `tag`, `#id`, `.class`, `[attribute]` or `[attribute=value]`.
    pub fn is(self, selector: &str) -> bool {
        match selector.split_at(1) {
            ("#", id) => self.attribute("id") == Some(id),
            (".", class) => {
                self.attribute("class").is_some_and(|all| all.split(' ').any(|c| c == class))
            }
            ("[", rest) => match rest.trim_end_matches(']').split_once('=') {
                Some((name, value)) => self.attribute(name) == Some(value),
                None => self.attribute(rest.trim_end_matches(']')).is_some(),
            },
            _ => self.tag().name == selector,
        }
    }

    pub fn descendants(self) -> impl Iterator<Item = Element<'a>> {
        (self.1 + 1..self.tag().end).map(move |place| Element(self.0, place))
    }

    /// Each selector after a space is looked for within the one before.
    pub fn all(self, selectors: &str) -> Vec<Element<'a>> {
        selectors.split(' ').fold(vec![self], |found, selector| {
            found.into_iter().flat_map(Element::descendants).filter(|it| it.is(selector)).collect()
        })
    }
}
