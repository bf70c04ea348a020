export default function About() {
  return <h1 style={{ color: "teal" }}>About this list</h1>;
}
