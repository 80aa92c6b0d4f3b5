"""Reading a picture as XML."""

from xml.etree import ElementTree


def elements(picture, name=None):
    found = [(e.tag.split("}")[-1], e) for e in ElementTree.fromstring(picture).iter()]
    return [e for tag, e in found if tag == name] if name else found


def texts(picture):
    return [element.text for element in elements(picture, "text")]


def alternative(picture):
    root = ElementTree.fromstring(picture)
    assert (root.get("role"), root.get("aria-label")) == ("img", root[0].text)
    return root[0].text


def drawing(picture):
    return picture.partition("</title>")[2]


def sheets(document):
    return elements(document.removeprefix("<!DOCTYPE html>"), "svg")
