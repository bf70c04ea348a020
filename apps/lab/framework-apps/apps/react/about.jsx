export default function About() {
  return <h1>About this list</h1>;
}
