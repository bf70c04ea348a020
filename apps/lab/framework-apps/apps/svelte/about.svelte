<h1>About this list</h1>

<style>
h1 { color: teal; }
</style>
