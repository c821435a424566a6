// Draws the final table as a PNG, and hands it to the phone's share sheet, or else saves it.
/* global enhance */

{
  const [WIDTH, MARGIN, HEAD, FOOT] = [1080, 64, 380, 110];
  const [PAPER, STRIPE, INK, SOFT] = ["#fff", "#f3f3f0", "#1a1a1c", "#585a60"];

  /**
   * @typedef {{rank: number | null, name: string, detail: string | null, figure: string | null}} Row
   * @param {{title: string, headline: string, detail: string, rows: Row[], more: string | null}} table
   * @returns {HTMLCanvasElement}
   */
  const draw = ({ title, headline, detail, rows, more }) => {
    const step = rows.length > 16 ? 52 : 76;
    const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEAD + 24 + rows.length * step + FOOT });
    const [pen, style] = [canvas.getContext("2d"), getComputedStyle(document.body)];
    const [accent, onAccent] = ["--accent", "--on-accent"].map((token) => style.getPropertyValue(token));

    const fill = (colour, top, height) => {
      pen.fillStyle = colour;
      pen.fillRect(0, top, WIDTH, height);
    };
    /** A text that is too long for its room shrinks by up to a third, and is then cut. */
    const write = (text, { x, y, room, size, weight = 500, colour = INK, align = "left" }) => {
      const setSize = (pixels) => (pen.font = `${weight} ${pixels}px ${style.fontFamily}`);
      setSize(size);
      setSize(Math.floor(size * Math.min(1, Math.max(2 / 3, room / pen.measureText(text).width))));
      const letters = [...text];
      while (letters.length > 1 && pen.measureText(letters.join("")).width > room) letters.splice(-2, 2, "…");
      Object.assign(pen, { fillStyle: colour, textAlign: align, textBaseline: "middle" });
      pen.fillText(letters.join(""), x, y);
    };

    fill(PAPER, 0, canvas.height);
    fill(accent, 0, HEAD);
    const banner = { x: MARGIN, room: WIDTH - 2 * MARGIN, colour: onAccent };
    write(title, { ...banner, y: 84, size: 44, weight: 650 });
    write(`🏆 ${headline}`, { ...banner, y: 196, size: 96, weight: 800 });
    write(detail, { ...banner, y: 304, size: 44, weight: 600 });
    rows.forEach((row, at) => {
      const top = HEAD + 24 + at * step;
      const [y, size] = [top + step / 2 + 2, step > 52 ? 38 : 30];
      if (at % 2 === 1) fill(STRIPE, top, step);
      write(String(row.rank ?? ""), { x: MARGIN + 40, y, room: 70, size, weight: 700, colour: SOFT, align: "right" });
      write(row.name, { x: MARGIN + 68, y, room: 300, size, weight: 700 });
      write(row.detail ?? "", { x: MARGIN + 388, y, room: row.figure ? 370 : 564, size: size - 4, colour: SOFT });
      write(row.figure ?? "", { x: WIDTH - MARGIN, y, room: 180, size, weight: 700, align: "right" });
    });
    const foot = { y: canvas.height - FOOT / 2, room: 600, size: 30, colour: SOFT };
    write(more ?? "", { ...foot, x: MARGIN });
    write("zozketa", { ...foot, x: WIDTH - MARGIN, weight: 800, align: "right" });
    return canvas;
  };

  /** @param {File} file */
  const save = (file) => {
    const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: file.name });
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60000);
  };

  enhance("[data-picture]", (button) => {
    button.hidden = false;
    button.addEventListener("click", ({ detail }) => {
      if (detail > 1) return;
      const table = JSON.parse(button.dataset.picture);
      draw(table).toBlob((image) => {
        const files = [new File([image], table.file, { type: "image/png" })];
        if (!navigator.canShare?.({ files })) return save(files[0]);
        navigator.share({ files }).catch(({ name }) => name === "NotAllowedError" && save(files[0]));
      });
    });
  });
}
