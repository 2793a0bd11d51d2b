import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;

/** Prints what Java's two clients get for a URL. */
public class Client {
  public static void main(String[] args) throws Exception {
    var uri = URI.create(args[0]);
    var answer = HttpClient.newHttpClient().send(HttpRequest.newBuilder(uri).build(), HttpResponse.BodyHandlers.ofString());
    System.out.println(answer.body() + " " + new String(uri.toURL().openStream().readAllBytes()));
  }
}
