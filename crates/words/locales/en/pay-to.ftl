problem-pay-details-unknown = that is not an IBAN, a phone number or a payment link; give one of them, such as +34 600 12 34 56 or paypal.me/name
problem-pay-details-too-long = the pay details are longer than { $limit } characters; give only the IBAN, the phone number or the link
problem-iban-mistyped = that IBAN has a character wrong, missing or extra; copy it from your bank, with the two letters that it starts with
problem-iban-holder-unreadable = what stands beside the IBAN is not a name; give only the one on the account, in up to 70 letters
problem-iban-bic-mistyped = the BIC beside the IBAN is not one; copy its 8 or 11 characters from your bank, or leave it out
problem-phone-mistyped = that is not a whole phone number; write it as in +34 600 12 34 56, or give an IBAN, and never a card's number
problem-pay-link-not-https = a payment link must start with https://; copy it again from the payment app
problem-pay-link-malformed = that is not a plain web address; paste the payment link alone, without spaces, accents, quotation marks or a password
