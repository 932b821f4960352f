"""What a person does with the page: they read it, and tap it."""

import json

PHONE = {"width": 360, "height": 700}
DESKTOP = {"width": 1280, "height": 800}

# The controls that have no name, or are smaller than WCAG's 24 pixels, or stick out of the window.
POOR_CONTROLS = """() => [...document.querySelectorAll("button:enabled, a, input")]
    .filter(control => control.checkVisibility())
    .filter(control => {
        const box = control.getBoundingClientRect();
        const name = (control.labels?.[0] ?? control).innerText.trim();
        const sticksOut = box.left < 0 || box.right > innerWidth;
        return !name || Math.min(box.width, box.height) < 24 || sticksOut;
    })
    .map(control => control.outerHTML)"""


def words(text):
    return " ".join(text.split())


class Person:
    def __init__(self, page, address):
        self.page = page
        self.address = address
        page.set_default_timeout(20_000)

    def open(self, link=""):
        self.page.goto("about:blank")
        self.page.goto(self.address + link)
        self.page.wait_for_selector("main")

    def open_with_save(self, game, text, link=""):
        self.open()
        self.page.evaluate("([key, text]) => localStorage[key] = text", [f"cards-web/{game}", text])
        self.open(f"#game={game}{link}")

    def open_position(self, game, position):
        start = {"game": game, "format": 1, **position}
        record = {"game": game, "format": 1, "start": start, "actions": []}
        self.open_with_save(game, json.dumps({"level": "casual", "record": record}))
        assert self.texts(".notice") == []

    def reload(self):
        self.page.reload()
        self.page.wait_for_selector("main")

    def in_another_tab(self):
        return Person(self.page.context.new_page(), self.address)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, name):
        self.button(name).click()

    def choose(self, question, answer):
        self.page.get_by_role("group", name=question).get_by_label(answer, exact=True).check()

    def card(self, name, place="Table"):
        return self.page.get_by_label(place, exact=True).get_by_role("button", name=name)

    def tap(self, *names, place="Table"):
        for name in names:
            self.card(name, place).click()

    def make(self, move):
        self.page.locator(".move", has_text=move).click()

    def texts(self, selector):
        texts = self.page.locator(selector).all_inner_texts()
        return [words(text).replace("\ufe0e", "") for text in texts]

    def text(self, selector):
        self.page.wait_for_selector(selector)
        return " ".join(self.texts(selector))

    def sees(self, selector):
        return self.page.locator(selector).count() > 0

    def offers(self):
        return self.texts(".move")

    def save(self, game):
        return self.page.evaluate("key => localStorage.getItem(key)", f"cards-web/{game}")

    def actions(self, game):
        return json.loads(self.save(game))["record"]["actions"]

    def wait_for_bots(self):
        self.page.wait_for_selector(".verdict, .report, .tools button:text-is('Hint'):enabled")

    def move_at_random(self, rng):
        """Taps cards until they spell a move, and makes it."""
        cards = self.page.locator(".table button:enabled")
        spelled = self.page.locator(".selected .move")
        while cards.count() > 0 and spelled.count() == 0:
            cards.nth(rng.randrange(cards.count())).click()
        moves = spelled if spelled.count() > 0 else self.page.locator(".move")
        moves.nth(rng.randrange(moves.count())).click()

    def follow_hint(self):
        self.press("Hint")
        self.page.locator(".move:has(.hint)").click()

    def check_layout(self):
        assert self.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        assert self.page.evaluate(POOR_CONTROLS) == []
