// Sums on colours that are written as `#rrggbb`.

function channelsOf(colour: string): number[] {
  return [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
}

export function mixed(colour: string, other: string, share: number): string {
  const theirs = channelsOf(other);
  const channels = channelsOf(colour).map((own, at) => own + ((theirs[at] ?? 0) - own) * share);
  return `#${channels.map((one) => Math.round(one).toString(16).padStart(2, '0')).join('')}`;
}

export function translucent(colour: string, opacity: number): string {
  return `rgba(${channelsOf(colour).join()},${opacity})`;
}

function luminance(colour: string): number {
  const [red = 0, green = 0, blue = 0] = channelsOf(colour).map((channel) => {
    const share = channel / 255;
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** As WCAG measures it, from 1 to 21. Text needs 4.5. */
export function contrast(one: string, other: string): number {
  const [first, second] = [luminance(one) + 0.05, luminance(other) + 0.05];
  return Math.max(first / second, second / first);
}

/** Black or white, whichever reads better on a colour. One of them always reaches 4.5. */
export function inkOn(colour: string): string {
  return contrast(colour, '#ffffff') >= contrast(colour, '#000000') ? '#ffffff' : '#000000';
}

/** The colour, darkened or lightened no more than it must be to have this contrast with `ground`. */
export function legibleOn(ground: string, colour: string, least: number): string {
  const ink = inkOn(ground);
  for (let share = 0; share < 1; share += 0.02) {
    const tried = mixed(colour, ink, share);
    if (contrast(tried, ground) >= least) return tried;
  }
  return ink;
}

/** From 0 to about 765, with each channel weighted roughly as the eye weighs it. */
export function difference(one: string, other: string): number {
  const [first, second] = [channelsOf(one), channelsOf(other)];
  const redness = ((first[0] ?? 0) + (second[0] ?? 0)) / 510;
  const gaps = [2 + redness, 4, 3 - redness].map(
    (weight, at) => Math.sqrt(weight) * ((first[at] ?? 0) - (second[at] ?? 0)),
  );
  return Math.hypot(...gaps);
}
