// The pages work without this. It keeps the parts marked data-live up to date, and plays from the timeline.
const EVERY = 2000;
const served = new Map([...document.querySelectorAll("[data-live]")].map((part) => [part.id, part.outerHTML]));

// Not while someone is pointing at a button or selecting text: the list would shift under them.
function inUse(part) {
  const selection = getSelection();
  return part.querySelector("button:hover, details[open]") || (!selection.isCollapsed && part.contains(selection.anchorNode));
}

function swap(part, fresh) {
  const focused = part.contains(document.activeElement) ? document.activeElement : null;
  served.set(part.id, fresh.outerHTML);
  part.replaceWith(fresh);
  const isTwin = (other) => (focused.id ? other.id === focused.id : other.href === focused.href);
  if (focused) [...fresh.querySelectorAll("a, button")].find(isTwin)?.focus({ preventScroll: true });
}

async function refresh() {
  const parts = document.querySelectorAll("[data-live]");
  if (!parts.length) return;
  if (!document.hidden) {
    const reply = await fetch(location.href, { signal: AbortSignal.timeout(10000) }).catch(() => null);
    if (reply?.redirected) return location.assign(reply.url);
    const html = reply?.ok ? await reply.text().catch(() => "") : "";
    document.getElementById("offline").hidden = Boolean(html);
    const page = new DOMParser().parseFromString(html, "text/html");
    for (const part of parts) {
      const fresh = page.getElementById(part.id);
      if (fresh && fresh.outerHTML !== served.get(part.id) && !inUse(part)) swap(part, fresh);
    }
  }
  setTimeout(refresh, EVERY);
}
setTimeout(refresh, EVERY);

document.addEventListener("click", (event) => {
  if (event.target.closest("[data-back]") && history.length > 1) {
    event.preventDefault();
    history.back();
  }
  const mark = event.target.closest("[data-at]");
  const row = event.target.closest("[data-seconds]");
  const audio = document.querySelector("audio");
  if (audio && (mark || row)) {
    const box = row?.getBoundingClientRect();
    const pointed = row && Number(row.dataset.start) + ((event.clientX - box.left) / box.width) * row.dataset.seconds;
    audio.currentTime = mark ? Math.max(0, mark.dataset.at - 0.2) : pointed;
    audio.play();
  }
  const line = document.getElementById(`event-${mark?.dataset.event}`);
  if (line) {
    document.querySelector(".picked")?.classList.remove("picked");
    line.classList.add("picked");
    if (!audio) line.scrollIntoView({ block: "center" });
  }
});

document.addEventListener("timeupdate", (event) => {
  for (const row of document.querySelectorAll("[data-seconds]")) {
    const share = (event.target.currentTime - row.dataset.start) / row.dataset.seconds;
    const head = row.querySelector(".playhead");
    head.setAttribute("visibility", share >= 0 && share < 1 ? "visible" : "hidden");
    for (const end of ["x1", "x2"]) head.setAttribute(end, `${share * 100}%`);
  }
}, true);
