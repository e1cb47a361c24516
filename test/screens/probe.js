// Runs in the page. It finds what a player must see or reach, and says what is wrong with each. See inspect.ts.
{
  const { decode, luminances, difference, spread } = window.screenPixels;
  const CONTROLS = 'button, a[href], input, select, textarea, summary, [role=button], [role=tab]';
  /** They take no input, but must be seen whole. */
  const READOUTS = '.stars, .hearts, .rating, .score, .stats dd, .label, [slot=label], .game-toast, h1, h2';
  /** These stay in reach while a game's dialog is open. */
  const BESIDE_DIALOGS = '.game-toast, [part=notice], [part=notice] *';
  /** These lie on another control by design. */
  const ON_TOP = '.players .round';
  /** A real toast may go between two screenshots, so the tours show one that stays. */
  const PASSING = '[role=status] > .game-toast';
  const CHOSEN = ':checked, [aria-pressed=true], [aria-current]:not([aria-current=false]), .earned, .spent';
  /** Contrast ratios. They catch what cannot be made out; axe checks text against WCAG in test/e2e/access.slow.ts. */
  const [LEAST_CONTRAST, LEAST_WHEN_DIMMED] = [2, 1.2];
  /** In pixels: how far boxes may run into each other, or over an edge. */
  const SLACK = 2;

  const parentOf = (node) => node.assignedSlot ?? node.parentElement ?? node.getRootNode().host;
  const lineOf = (node) => (node ? [node, ...lineOf(parentOf(node))] : []);
  const isInside = (node, outer) => lineOf(node).includes(outer);
  const style = (element) => getComputedStyle(element);
  const nameOf = (element) => {
    const text = (element.ariaLabel ?? element.textContent).trim().replace(/\s+/g, ' ').slice(0, 30);
    return `${[element.localName, ...element.classList].join('.')}${text && ` "${text}"`}`;
  };

  function descendants(root) {
    const nodes = [root];
    for (const node of nodes) nodes.push(...(node.shadowRoot?.childNodes ?? []), ...node.childNodes);
    return nodes;
  }

  function hasSize(element) {
    const { width, height } = element.getBoundingClientRect();
    return width > 1 && height > 1;
  }

  function isInView(element) {
    const { top, bottom } = element.getBoundingClientRect();
    return hasSize(element) && bottom > 0 && top < innerHeight;
  }

  /** Laid out, and not meant for screen readers alone. */
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    (hasSize(element) || element.matches(CONTROLS)) &&
    !lineOf(element).some((outer) => style(outer).clipPath === 'inset(50%)' || outer.matches(PASSING));

  /** Tells whether an element is in front of every open dialog. */
  function reachTest(elements) {
    const open = (selector) => elements.findLast((it) => it.matches(selector) && isShown(it));
    const modal = open(':modal') ?? open(':popover-open:not([popover=manual])');
    const dialog = modal ?? open('[role=dialog]');
    const leavesHome = !modal && dialog?.parentElement?.matches('.menu, .result, .ending');
    return (element) =>
      !dialog ||
      isInside(element, dialog) ||
      (!modal && element.matches(BESIDE_DIALOGS)) ||
      (leavesHome && element.matches('[slot=home]'));
  }

  /** A radio button or a file input is often hidden, and its label is what the player sees. */
  const faceOf = (control) =>
    control.matches('[type=radio], [type=file]') ? (control.labels[0] ?? control) : control;

  function boxOf(element) {
    return style(element).display === 'inline'
      ? element.getClientRects()[0]
      : element.getBoundingClientRect();
  }

  function linesOf(text) {
    const range = new Range();
    range.selectNode(text);
    return text.data.trim() ? [...range.getClientRects()].filter(({ width }) => width > 1) : [];
  }

  /** Text of mixed direction comes in pieces, and one may be a lone full stop. */
  const isWords = (piece, _, pieces) =>
    piece.width >= Math.min(20, Math.max(...pieces.map((it) => it.width)));

  const stackAt = (element, x, y) => element.getRootNode().elementsFromPoint(x, y);

  /** Hit tests near each edge and corner, where a rounded box still reaches. Gives a fault or nothing for each. */
  function hitTest(element) {
    const { left, top, width, height } = boxOf(element);
    const [x, y] = [SLACK / width, SLACK / height];
    const points = [0.5, 0.5, x, 0.5, 1 - x, 0.5, 0.5, y, 0.5, 1 - y, 0.2, 0.2, 0.8, 0.2, 0.2, 0.8, 0.8, 0.8];
    return Array.from({ length: points.length / 2 }, (_, at) => {
      const stack = stackAt(element, left + width * points[2 * at], top + height * points[2 * at + 1]);
      if (!stack.some((hit) => isInside(hit, element))) return ['clipped', 'and cannot be scrolled to'];
      if (isInside(stack[0], element)) return undefined;
      const other = lineOf(stack[0]).find((outer) => items.includes(outer));
      if (other && (isInside(element, other) || other.matches(ON_TOP))) return undefined;
      return other ? ['overlapping', nameOf(other)] : ['covered', `by ${nameOf(stack[0])}`];
    });
  }
  const isClear = (element) => !hitTest(element).some(Boolean);

  /** Only as a player could: a box that hides its overflow scrolls for a script, and is put back. */
  function scrollTo(element, block) {
    const before = lineOf(element).map((outer) => [outer, outer.scrollLeft, outer.scrollTop]);
    element.scrollIntoView({ block, inline: 'nearest', behavior: 'instant' });
    for (const [outer, left, top] of before) {
      if (style(outer).overflowX === 'hidden') outer.scrollLeft = left;
      if (style(outer).overflowY === 'hidden') outer.scrollTop = top;
    }
  }

  /** Scrolls until the element is clear, or returns why it cannot be. A tall one may be seen a part at a time. */
  function reach(element) {
    const tries = [];
    for (const block of ['start', 'center', 'end']) {
      scrollTo(element, block);
      tries.push(hitTest(element));
      if (!tries.at(-1).some(Boolean)) return undefined;
    }
    const isTall = boxOf(element).height > 100;
    return tries[1].find((fault, point) => fault && (!isTall || tries.every((all) => all[point])));
  }

  function overlaps(one, other) {
    if (one.matches(ON_TOP) || other.matches(ON_TOP)) return false;
    const [a, b] = [boxOf(one), boxOf(other)];
    const [left, right] = [Math.max(a.left, b.left), Math.min(a.right, b.right)];
    const [top, bottom] = [Math.max(a.top, b.top), Math.min(a.bottom, b.bottom)];
    return right - left > SLACK && bottom - top > SLACK && !isInside(one, other) && !isInside(other, one);
  }

  /** The box that a text runs out of, unless that box scrolls or ends the text with an ellipsis. */
  function boxSpiltBy(text) {
    const lines = linesOf(text);
    let [checksWidth, checksHeight] = [true, true];
    for (const outer of lineOf(parentOf(text))) {
      const { display, overflowX, overflowY, textOverflow, position, webkitLineClamp } = style(outer);
      if (display === 'inline' || display === 'contents') continue;
      if (/auto|scroll/.test(overflowX) || webkitLineClamp !== 'none') break;
      checksWidth &&= textOverflow !== 'ellipsis';
      checksHeight &&= !/auto|scroll/.test(overflowY) && outer !== document.body;
      const box = outer.getBoundingClientRect();
      const spills = ({ left, right, top, bottom, height }) =>
        (checksWidth && Math.max(box.left - left, right - box.right) > SLACK) ||
        (checksHeight && Math.max(box.top - top, bottom - box.bottom) > height / 3);
      if (lines.some(spills)) return outer;
      if (position === 'absolute' || position === 'fixed') break;
    }
    return undefined;
  }

  /** A line's box is taller than its letters, and may take in what is above or below them. */
  const middleOf = ({ left, top, width, height }) => ({
    left,
    width,
    top: top + height / 4,
    height: height / 2,
  });

  /** Where its icons and words are. A slider or a switch has neither, and is judged whole. */
  function inkOf(element) {
    const ink = descendants(element).flatMap((node) => {
      if (node instanceof Text)
        return isShown(node.parentElement) ? linesOf(node).filter(isWords).slice(0, 1).map(middleOf) : [];
      const isIcon = node instanceof SVGSVGElement && !node.closest('.stars, .hearts, .rating, .tiles span');
      return isIcon && isShown(node) ? [node.getBoundingClientRect()] : [];
    });
    return ink.length > 0 && !element.matches('select, textarea') ? ink : [boxOf(element)];
  }

  /** Gives an element the look of one that is not chosen, and returns how to undo that. */
  function unchoose(element) {
    if (element.checked) {
      element.checked = false;
      return () => (element.checked = true);
    }
    const name = ['aria-pressed', 'aria-current', 'class'].find((it) => element.hasAttribute(it));
    const value = element.getAttribute(name);
    element.setAttribute(name, name === 'class' ? value.replace(/earned|spent/, '') : 'false');
    return () => element.setAttribute(name, value);
  }

  let [items, pending, batch, chosen, faults, undo, cleanUp] = [];
  const report = (element, kind, detail) => faults.push(`${kind}: ${nameOf(element)} ${detail}`);
  const restore = () => undo.splice(0).forEach((step) => step());
  const animate = (element, frame) => element.animate([frame, frame], { fill: 'both' });

  window.screenProbe = {
    /** Lists what to check, and checks the text. */
    begin(width) {
      const nodes = descendants(document.body);
      const elements = nodes.filter((node) => node instanceof Element);
      const isInReach = reachTest(elements);
      const counts = (it) => isShown(it) && isInReach(it) && !lineOf(it).some((outer) => outer.inert);
      const faces = elements.filter((it) => it.matches(`${CONTROLS}, ${READOUTS}`)).map(faceOf);
      items = [...new Set(faces)].filter(counts);
      [pending, faults, undo] = [items.filter(hasSize).sort((a, b) => boxOf(a).top - boxOf(b).top), [], []];
      for (const flat of items.filter((it) => !hasSize(it))) report(flat, 'clipped', 'has no size');
      // Hit tests pass through what takes no pointer events, which a disabled button or a figure need not.
      const passive = items.filter((it) => it.disabled || it.matches(READOUTS));
      const overrides = passive.map((it) => animate(it, { pointerEvents: 'auto' }));
      const positions = [document.documentElement, ...elements].map((it) => [
        it,
        it.scrollLeft,
        it.scrollTop,
      ]);
      cleanUp = () => {
        for (const override of overrides) override.cancel();
        for (const [it, left, top] of positions) it.scrollTo({ left, top, behavior: 'instant' });
      };
      if (document.documentElement.scrollWidth > width) {
        const widest = elements.findLast(
          (it) => it.closest('main') && it.getBoundingClientRect().right > width,
        );
        report(widest ?? document.body, 'clipped', 'makes the page too wide');
      }
      for (const text of nodes.filter((node) => node instanceof Text && node.data.trim())) {
        const parent = parentOf(text);
        const box = parent instanceof HTMLElement && counts(parent) && boxSpiltBy(text);
        if (box) report(parent, 'clipped', `runs out of ${nameOf(box).split(' ')[0]}`);
      }
      return items.length;
    },

    /** Scrolls to the next of those not yet seen, unless this is the first view. Returns false when none is left. */
    async nextView(isFirst) {
      batch = [];
      while (!isFirst && batch.length === 0) {
        const next = pending[0];
        if (!next) return false;
        pending = pending.slice(1);
        const fault = next.isConnected && reach(next);
        if (fault) report(next, ...fault);
        else if (next.isConnected) batch.push(next);
      }
      batch.push(...pending.filter((it) => it.isConnected && isClear(it)));
      pending = pending.filter((it) => !batch.includes(it));
      for (const [index, one] of batch.entries())
        for (const other of batch.slice(0, index))
          if (overlaps(one, other)) report(one, 'overlapping', nameOf(other));
      await Promise.allSettled([...document.images].filter(isInView).map((it) => it.decode()));
      return true;
    },

    hide() {
      // Once its buttons fade, Chromium takes an opaque sticky box to be elsewhere, and leaves that place unpainted.
      const sticky = new Set(batch.flatMap(lineOf).filter((it) => style(it).position === 'sticky'));
      const fades = [
        ...[...sticky].map((it) => animate(it, { opacity: 0.99 })),
        ...batch.map((it) => animate(it, { opacity: 0 })),
      ];
      for (const fade of fades) undo.push(() => fade.cancel());
    },

    /** Compares screenshots from before and after `hide`. */
    async judgeInk(pictures) {
      restore();
      const [shown, hidden] = await Promise.all(pictures.map(decode));
      for (const element of batch) {
        const isDimmed = element.matches(':disabled, [aria-disabled=true], .stars:not(:has(.earned))');
        const least = isDimmed ? LEAST_WHEN_DIMMED : LEAST_CONTRAST;
        for (const box of inkOf(element)) {
          const [before, after] = [luminances(shown, box), luminances(hidden, box)];
          const contrast = before && Math.min(difference(before, after), spread(before));
          if (contrast < least) report(element, 'invisible', `has a contrast of ${contrast.toFixed(1)}`);
        }
      }
    },

    /** Returns how many things in view are chosen, earned or spent. */
    unchoose() {
      chosen = batch.flatMap((it) => [it, ...it.querySelectorAll('*')]);
      chosen = chosen.filter((it) => it.matches(CHOSEN) && it.localName !== 'option');
      return undo.push(...chosen.map(unchoose));
    },

    /** Compares screenshots from before and after `unchoose`. */
    async judgeChoices(pictures) {
      restore();
      const [on, off] = await Promise.all(pictures.map(decode));
      for (const face of chosen.map(faceOf)) {
        const [before, after] = [on, off].map((it) => luminances(it, face.getBoundingClientRect()));
        if (before && difference(before, after) < LEAST_CONTRAST)
          report(face, 'invisible', 'looks the same chosen or not');
      }
    },

    end() {
      cleanUp();
      return [...new Set(faults)];
    },
  };
}
