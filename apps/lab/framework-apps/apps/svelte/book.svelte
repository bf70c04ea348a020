<script>
import { getBook } from "../common/library.js";

const { params } = $props();
</script>

{#await getBook(params.id)}Loading{:then book}<h1>{book.title} is filed under {book.genre}</h1>{/await}
