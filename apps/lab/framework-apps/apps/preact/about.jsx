export default () => <h1>About this list</h1>;
