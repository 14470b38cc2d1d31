export function Logo() {
  return (
    <h1 class="logo" aria-label="Stacko">
      {[..."STACKO"].map((letter) => (
        <span key={letter}>{letter}</span>
      ))}
    </h1>
  );
}
