/**
 * The yardstick: nanoseconds per bullet and frame for a plain array of objects. A ring of 100 leaves the centre every
 * 10 frames at speed 1 and is removed at radius 200, which keeps about 2,000 alive.
 */
export function plainJavaScript() {
  function run() {
    const bullets = [];
    let updates = 0;
    const began = performance.now();
    for (let frame = 0; frame < 6000; frame++) {
      for (let i = 0; frame % 10 === 0 && i < 100; i++) {
        const angle = (i / 100) * 2 * Math.PI;
        bullets.push({ x: 0, y: 0, dx: Math.cos(angle), dy: Math.sin(angle) });
      }
      let kept = 0;
      for (const bullet of bullets) {
        bullet.x += bullet.dx;
        bullet.y += bullet.dy;
        if (bullet.x * bullet.x + bullet.y * bullet.y < 200 * 200) bullets[kept++] = bullet;
      }
      updates += bullets.length;
      bullets.length = kept;
    }
    return ((performance.now() - began) * 1e6) / updates;
  }
  return Math.min(...Array.from({ length: 7 }, run));
}
